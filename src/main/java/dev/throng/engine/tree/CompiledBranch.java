package dev.throng.engine.tree;

import dev.throng.engine.agent.Agent;

/** The code that {@link BranchCompiler} generates for a composite and the nodes below it. */
abstract class CompiledBranch {
    /** Does what {@link Node#run} says, for that composite. */
    abstract Status run(Agent agent);
}
