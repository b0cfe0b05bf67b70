const KEYS = /([a-z_]+)"?\s*:|-\s+([a-z_]+)\s*$/g;

/** The node or module that the cursor is in: the one named on its line, or on a line that this is indented under. */
export function typeAround(editor, nodeTypes) {
  let deepest = Number.POSITIVE_INFINITY;
  for (let line = editor.getCursor().line; line >= 0; line--) {
    const text = editor.getLine(line);
    const indent = text.match(/^ */)[0].length;
    if (indent >= deepest || (text.trim() === "" && line !== editor.getCursor().line)) continue;
    deepest = indent;
    const keys = [...text.matchAll(KEYS)].map(([, key, bare]) => key ?? bare);
    const found = keys.map((key) => nodeTypes.find(({ type }) => type === key)).find(Boolean);
    if (found) return found;
  }
  return undefined;
}

/** The words that could finish the one at the cursor: the properties of the node it is in, then the node types. */
export function completions(editor, nodeTypes) {
  const to = editor.getCursor();
  const [typed] = editor.getLine(to.line).slice(0, to.ch).match(/\w*$/);
  const properties = typeAround(editor, nodeTypes)?.properties.map(({ name }) => name) ?? [];
  const words = new Set([...properties, ...nodeTypes.map(({ type }) => type).sort()]);
  return {
    list: [...words].filter((word) => word.startsWith(typed)),
    from: { line: to.line, ch: to.ch - typed.length },
    to,
  };
}

/** The spaces that a new line at the cursor starts with: those of this line, and more under a key with no value. */
export function nextIndent(editor) {
  const { line, ch } = editor.getCursor("from");
  const before = editor.getLine(line).slice(0, ch);
  const [lead, spaces] = before.match(/^( *)(?:- +)?/);
  return /:\s*$/.test(before) ? " ".repeat(lead.length + 2) : spaces;
}
