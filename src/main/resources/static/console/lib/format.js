const WHOLE = new Intl.NumberFormat("en");

export const count = (number) => WHOLE.format(number);
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
export const rounded = (number, digits = 2) => String(Number(number.toFixed(digits)));
export const seconds = (number) => `${number.toFixed(1)} s`;
export const clamp = (number, least, most) => Math.min(most, Math.max(least, number));

/** The server's messages start in lower case. A file's name or a property's path stays as it is. */
export const sentence = (text) => text.replace(/^[a-z](?=[a-z]*(,? |$))/, (first) => first.toUpperCase());

/** What an agent is doing, in a word. */
export const activity = (agent) => (agent.dead ? "dead" : (agent.action ?? agent.task ?? agent.state ?? ""));

/** Such as 1:05:09 or 0:07. */
export function clock(totalSeconds) {
  const whole = Math.floor(totalSeconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

export function bytes(number) {
  if (number < 1000) return `${Math.round(number)} B`;
  return number < 1e6 ? `${rounded(number / 1e3, 1)} kB` : `${rounded(number / 1e6, 1)} MB`;
}

/** A variable's value, short enough for a table. */
export function datum(value) {
  if (typeof value === "number") return rounded(value, 3);
  if (Array.isArray(value)) return JSON.stringify(value);
  return typeof value?.x === "number"
    ? [value.x, value.y, value.z]
        .filter(Number.isFinite)
        .map((part) => rounded(part))
        .join(", ")
    : String(value);
}
