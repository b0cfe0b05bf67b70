package dev.throng.engine.attention;

import static dev.throng.engine.command.CommandFields.AGENT;
import static dev.throng.engine.command.CommandFields.ID;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.module.Threat;
import dev.throng.engine.runner.ArchetypeRunner;
import dev.throng.engine.runner.ArchetypeRunners;

public record AddThreatCommand(long agent, long source, double amount) implements Command {
    private static final Property<Long> THREATENER =
            Property.required("source", ID, "The id of the agent that it is held against.");
    private static final Property<Double> AMOUNT = Property.required(
            "amount",
            Types.number(-Types.LARGEST, Types.LARGEST),
            "As much as that much damage adds. A negative amount takes threat away.");

    static final Op OP = Op.of(
            "add_threat",
            AddThreatCommand.class,
            Shape.of(AGENT, THREATENER, AMOUNT),
            fields -> new AddThreatCommand(fields.get(AGENT), fields.get(THREATENER), fields.get(AMOUNT)));

    @Override
    public Outcome applyTo(Environment world) {
        return Outcome.withAgent(
                world, agent, ref -> Outcome.withAgent(world, source, enemy -> add(world, ref, enemy)));
    }

    private Outcome add(Environment world, long ref, long enemy) {
        ArchetypeRunner runner = world.system(ArchetypeRunners.class).of(ref);
        Threat threat = runner.compiled.module(Threat.class);
        if (threat == null) {
            return Outcome.conflict("agent " + agent + " keeps no threat: " + Spelling.quote(runner.type.name())
                    + " has no threat module");
        }
        world.population().activate(ref);
        threat.table().add(world.cursor().at(ref), enemy, amount);
        return Outcome.DONE;
    }
}
