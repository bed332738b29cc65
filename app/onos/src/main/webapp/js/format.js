const MISSING = "–";

/** Three significant digits, or whole numbers from 100 on. @param {Measured | undefined} value */
export function number(value) {
  if (value == null) {
    return MISSING;
  }
  const size = Math.abs(value);
  return String(Number(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2)));
}

/** @param {Measured | undefined} value */
export function ms(value) {
  return value == null ? MISSING : `${value.toFixed(value >= 10 ? 0 : 1)} ms`;
}

/** @param {Measured | undefined} share */
export function percent(share) {
  return share == null ? MISSING : `${Number((100 * share).toFixed(share >= 0.1 ? 0 : 1))}%`;
}

/** With a prefix such as k or M. @param {number} value */
export function scaled(value) {
  const power = Math.max(0, Math.min(4, Math.floor(Math.log10(value) / 3)));
  return `${number(value / 1000 ** power)} ${["", "k", "M", "G", "T"][power]}`;
}

/** @param {Measured | undefined} bitsPerSecond */
export function rate(bitsPerSecond) {
  return bitsPerSecond == null ? MISSING : `${scaled(bitsPerSecond)}bit/s`;
}

/** @param {number} amount @param {string} one @param {string} [several] */
export function count(amount, one, several = `${one}s`) {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : several}`;
}

/** @param {string} text @param {number} letters */
export function shortened(text, letters) {
  const all = [...text];
  return all.length <= letters ? text : `${all.slice(0, letters - 1).join("")}…`;
}
