package dev.throng.engine.navigation;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.command.Outcome;
import dev.throng.engine.document.Property;
import dev.throng.engine.document.Shape;
import dev.throng.engine.document.Spelling;
import dev.throng.engine.document.Types;
import dev.throng.engine.space.level.Link;
import dev.throng.engine.spec.LevelTypes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is null stays as it is. */
public record SetLinkCommand(
        String link, @Nullable Boolean enabled, @Nullable Double cost) implements Command {
    private static final Property<String> LINK = Property.required("link", Types.NAME, "The link's name.");
    private static final Property<Boolean> USABLE =
            Property.optional("enabled", Types.BOOL, "Whether paths may use it.");
    private static final Property<Double> COST = Property.optional(
                    "cost", LevelTypes.LINK_COST, "What a path pays to cross it.")
            .in("world units");

    static final Op OP = Op.of(
            "set_link",
            SetLinkCommand.class,
            Shape.of(LINK, USABLE, COST),
            fields -> new SetLinkCommand(fields.get(LINK), fields.find(USABLE), fields.find(COST)));

    @Override
    public Outcome applyTo(Environment world) {
        if (world.level().link(link) == null) {
            List<String> names =
                    world.level().plan().links().stream().map(Link::name).toList();
            return Outcome.notFound("link", Spelling.unknown("link", link, names));
        }
        world.system(LevelChanges.class).changeLink(link, enabled, cost);
        return Outcome.DONE;
    }
}
