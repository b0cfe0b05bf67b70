/** The selected agent's tree as `tree-outline` and `tree-graph` take it. Picking a node toggles its breakpoint. */
export function liveTree({ selection, breakpoints, world, scene, canAct, clock }) {
  const { id, tree, gone } = selection;
  const hit = world.breakpoint?.agent === id && !scene.isPast ? world.breakpoint.node : null;
  return {
    root: tree,
    live: true,
    breakpoints: new Set(breakpoints.filter(({ agent }) => agent === id).map(({ node }) => node)),
    marked: hit,
    pick: canAct && !gone ? (node) => clock.toggleBreakpoint(id, node.id) : null,
  };
}
