/** Selectors for the widgets whose markup does not say what they are. */

/** Workday's prompt, which searches on Enter. */
export const SEARCHES_ON_ENTER = '[data-uxi-widget-type=selectinput]';

/** With Lever's location box. */
export const TYPE_AHEADS = `${SEARCHES_ON_ENTER}, input:has(~ [name=selectedLocation])`;

/** Workday, Lever, jQuery UI and Google Places. */
export const OPTIONS = '[data-automation-id=promptOption], .dropdown-location, .ui-menu-item, .pac-item';

/** What react-select, Workday and their like show for a picked option. */
export const PICKS =
  '[class*=single-value], [class*=singleValue], [class*=multi-value], [class*=multiValue], [class*=selection-item], ' +
  '[data-automation-id=selectedItem], [class*=chip i], [class~=tag], [class$=-tag], [class$=__tag]';

/** The hidden `<select>` behind select2 and Chosen, which follow its changes. */
export const DRESSED_SELECTS = '.select2-hidden-accessible, .select2-offscreen, select:has(+ .chosen-container)';

/** Parts that another control drives. intl-tel-input takes its country from the number. */
export const DRIVEN_PARTS = '.select2-container, .chosen-container, .iti__country-container, .iti__flag-container';
