import { parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js/min';
import { countryNames } from '../../resume/countries';
import type { Verdict } from '../../resume/schema';
import { type Answer, confidenceOf } from './answer';

/** A number that states no country has none. */
export const parsePhone = (phone?: Verdict): PhoneNumber | undefined =>
  phone && parsePhoneNumberFromString(phone.value);

export function diallingCode(phone?: Verdict): Answer | undefined {
  const parsed = parsePhone(phone);
  if (!parsed) return undefined;
  const code = `+${parsed.countryCallingCode}`;
  const names = parsed.country ? [...countryNames(parsed.country), parsed.country] : [];
  return {
    spellings: [code, parsed.countryCallingCode],
    choices: [{ names: [...names, code, parsed.countryCallingCode], queries: [...names.slice(0, 1), code] }],
    confidence: confidenceOf(phone),
  };
}

/** The number keeps its dialling code unless the form holds that in a field of its own. */
export function phoneNumber(phone: Verdict | undefined, isCodeApart: boolean): Answer | undefined {
  if (!phone) return undefined;
  const parsed = parsePhone(phone);
  const national = parsed?.formatNational() ?? phone.value;
  const spellings =
    parsed && isCodeApart
      ? [parsed.nationalNumber]
      : [phone.value, parsed?.number ?? phone.value, national, national.replace(/\D/g, '')];
  return { spellings, choices: [], confidence: confidenceOf(phone) };
}
