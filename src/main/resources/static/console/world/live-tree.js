/** The selected agent's tree as `tree-outline` and `tree-graph` take it. Picking a node toggles its breakpoint. */
export function liveTree({ selection, breakpoints, world, scene, canAct }) {
  const { id, tree, gone } = selection;
  // Ids are those of the present tree, and the past may have had another.
  const nodes = (points) => points.filter((point) => point?.agent === id && !scene.isPast).map(({ node }) => node);
  return {
    root: tree,
    live: true,
    breakpoints: new Set(nodes(breakpoints.list)),
    marked: nodes([world.breakpoint])[0] ?? null,
    pick: canAct && !gone ? (node) => breakpoints.toggle(id, node.id) : null,
  };
}
