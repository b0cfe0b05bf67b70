const CONTROLS = "button, a, summary, input, select";
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=range], [readonly])";
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const OWN_KEYS = [
  [CONTROLS, [" ", "Enter"]],
  ["[type=range], [role=tree] *, [role=tab]", ARROWS],
  [".scroll", ["ArrowUp", "ArrowDown"]],
];

/** A click leaves the focus on its control, which the user does not mean to work by key as they do after Tab. */
const clicked = new WeakSet();

const isInDialog = () => document.querySelector("dialog[open]") !== null;

function noteClick({ target }) {
  const control = target.closest("label")?.control ?? target.closest(CONTROLS);
  if (control) clicked.add(control);
}

/** Takes the focus from a control that would otherwise keep this key from the shortcuts. */
function releaseFocus({ key, target }) {
  if (isInDialog() || key === "Tab" || key === "Shift") return;
  if (isLeftOver(target, key) || (key === "Escape" && target.matches("input"))) target.blur();
}

function isLeftOver(control, key) {
  if (!clicked.has(control) || control.matches(TEXT_FIELDS)) return false;
  // `:is` spares a browser that lacks `:open` an error.
  return control.matches("select") ? !control.matches(":is(:open)") : key === " ";
}

addEventListener("mousedown", noteClick, { capture: true });
addEventListener("keydown", releaseFocus, { capture: true });
addEventListener("keyup", ({ key, target }) => key === "Tab" && clicked.delete(target));

/** Whether a key press is free to be a shortcut: no field, control or dialog has a use for it. */
export function isShortcut({ key, target, defaultPrevented, ctrlKey, metaKey, altKey }) {
  if (defaultPrevented || ctrlKey || metaKey || altKey || isInDialog()) return false;
  if (isLeftOver(target, key)) return true;
  if (target.matches(`${TEXT_FIELDS}, select`)) return false;
  return !OWN_KEYS.some(([tags, keys]) => target.matches(tags) && keys.includes(key));
}

/** Runs the action that `actions` has for the event's key, if any. Letters are in lower case. */
export function dispatchKey(event, actions) {
  const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  event.preventDefault();
  action();
}

export function addShortcuts(actions, signal) {
  document.addEventListener("keydown", (event) => isShortcut(event) && dispatchKey(event, actions), { signal });
}
