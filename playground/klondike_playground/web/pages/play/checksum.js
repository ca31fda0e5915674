// Tells a sound copy of the engine's replies from a damaged one, or one from another build.

import { siteSettings, workerUrl } from "../../worker/site.js";

/**
 * A checksum of a text, the engine and the scripts, whose address also changes with the language.
 * @param {string} text
 */
export function checksum(text) {
  const whole = [workerUrl, siteSettings().files.engine.sha256, text].join("|");
  let sum = 0;
  for (let at = 0; at < whole.length; at++) sum = (Math.imul(sum, 31) + whole.charCodeAt(at)) | 0;
  return sum;
}
