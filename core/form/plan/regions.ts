import { squash } from '../../resume/text';

/** The countries whose addresses give a region by its code. */
const REGIONS = {
  US: `AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware,
    DC District of Columbia, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, IA Iowa, KS Kansas,
    KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, MN Minnesota, MS Mississippi,
    MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York,
    NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania, PR Puerto Rico,
    RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, VA Virginia,
    WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming`,
  CA: `AB Alberta, BC British Columbia, MB Manitoba, NB New Brunswick, NL Newfoundland and Labrador, NS Nova Scotia,
    NT Northwest Territories, NU Nunavut, ON Ontario, PE Prince Edward Island, QC Quebec, SK Saskatchewan, YT Yukon`,
  AU: `ACT Australian Capital Territory, NSW New South Wales, NT Northern Territory, QLD Queensland, SA South Australia,
    TAS Tasmania, VIC Victoria, WA Western Australia`,
};

const ALL = Object.entries(REGIONS).flatMap(([country, list]) =>
  list.split(/,\s+/).map((region) => {
    const [code = '', ...name] = region.split(' ');
    return { country, names: [name.join(' '), code] };
  }),
);

/** A region's country, name and code. "WA" is known only with its country. */
export function findRegion(region: string, country?: string): (typeof ALL)[number] | undefined {
  const found = ALL.filter(
    (each) => (!country || each.country === country) && each.names.some((name) => squash(name) === squash(region)),
  );
  return found.length === 1 ? found[0] : undefined;
}
