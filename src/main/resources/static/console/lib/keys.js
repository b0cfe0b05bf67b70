const TEXT_FIELDS = "textarea, select, input:not([type=checkbox], [type=range])";
const OWN_KEYS = [
  ["button, a, summary, input", [" ", "Enter"]],
  ["input", ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]],
];

/** Whether a key press is free to be a shortcut: no field, button or dialog has a use for it. */
export function isShortcut({ key, target, defaultPrevented, ctrlKey, metaKey, altKey }) {
  if (defaultPrevented || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return false;
  return !target.matches(TEXT_FIELDS) && !OWN_KEYS.some(([tags, keys]) => target.matches(tags) && keys.includes(key));
}

/** Runs the action that `actions` has for the event's key, if any. Letters are in lower case. */
export function dispatchKey(event, actions) {
  const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

export function addShortcuts(actions, signal) {
  document.addEventListener("keydown", (event) => isShortcut(event) && dispatchKey(event, actions), { signal });
}
