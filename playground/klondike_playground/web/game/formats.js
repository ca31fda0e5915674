// Dates and numbers in the page's language.

const language = () => document.documentElement.lang || undefined;

/** @param {Intl.DateTimeFormatOptions} options */
export function timeFormat(options) {
  return new Intl.DateTimeFormat(language(), options);
}

/**
 * @param {string} date as `2026-01-31`
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function dateText(date, options = { dateStyle: "long" }) {
  return timeFormat({ ...options, timeZone: "UTC" }).format(new Date(date));
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export function numberText(number, options) {
  return number.toLocaleString(language(), options);
}

/** @param {number} share from 0 to 1 */
export function shareText(share) {
  return numberText(share, { style: "percent" });
}
