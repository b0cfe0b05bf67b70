package dev.throng.server.feed.frame;

import static dev.throng.server.feed.frame.FieldCodec.flag;
import static dev.throng.server.feed.frame.FieldCodec.motion;
import static dev.throng.server.feed.frame.FieldCodec.number;
import static dev.throng.server.feed.frame.FieldCodec.text;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import dev.throng.wire.FeedProto.Agent;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.SerializedString;

/**
 * The fields of an agent on the feed, in the order they are written. Each is sent on its own when it changes, under its
 * name in lower case. A set of them is the bits of an {@code int}.
 */
public enum AgentField {
    ARCHETYPE(text(AgentView::archetype, Agent.Builder::setArchetype)),
    TEAM(text(AgentView::team, Agent.Builder::setTeam)),
    POSITION(motion(
            (held, now, time) -> held.updatePosition(now.position()),
            (json, agent) -> JsonEncoder.writeRounded(json, agent.position()))),
    VELOCITY(motion(
            (held, now, time) -> held.updateVelocity(now.velocity()),
            (json, agent) -> JsonEncoder.writeRounded(json, agent.velocity()))),
    FACING(motion(
            (held, now, time) -> held.updateFacing(now.facing()),
            (json, agent) -> json.writeNumber(JsonEncoder.rounded(agent.facing())))),
    RADIUS(number(AgentView::radius, Agent.Builder::setRadius).withoutDefault()),
    HP(number(AgentView::hp, Agent.Builder::setHp).withoutDefault()),
    MAX_HP(number(AgentView::maxHp, Agent.Builder::setMaxHp).withoutDefault()),
    DEAD(flag(AgentView::dead, Agent.Builder::setDead)),
    INVULNERABLE(flag(AgentView::invulnerable, Agent.Builder::setInvulnerable)),
    FLASH(number(AgentView::flash, Agent.Builder::setFlash)),
    STATE(text(AgentView::state, Agent.Builder::setState)),
    TASK(text(AgentView::task, Agent.Builder::setTask)),
    ACTION(text(AgentView::action, Agent.Builder::setAction)),
    ANIMATIONS(new FieldCodec(
            HeldAgent::updateAnimations,
            agent -> agent.animations().isEmpty(),
            JsonEncoder::writeAnimations,
            ProtobufPart::setAnimations)),
    PUBLISHED(new FieldCodec(
            (held, now, time) -> !held.lastSent().published().equals(now.published()),
            agent -> agent.published().isEmpty(),
            (json, agent) -> json.writeTree(new Datum.Entries(agent.published()).toJson()),
            (part, out, agent) -> out.setPublishedJson(
                    new Datum.Entries(agent.published()).toJson().toString()))),
    EFFECTS(new FieldCodec(
            HeldAgent::updateEffects,
            agent -> agent.effects().isEmpty(),
            JsonEncoder::writeEffects,
            ProtobufPart::setEffects)),
    DORMANT(flag(AgentView::dormant, Agent.Builder::setDormant));

    static final int MOTION = POSITION.bit() | VELOCITY.bit() | FACING.bit();

    private static final AgentField[] BY_BIT = values();
    private static final int ALL = -1 >>> (Integer.SIZE - BY_BIT.length);
    private static final int OPTIONAL_IN_JSON = Stream.of(BY_BIT)
            .filter(AgentField::isOptionalOverRest)
            .mapToInt(AgentField::bit)
            .sum();

    @SuppressWarnings("ImmutableEnumChecker") // Its functions have no state.
    final FieldCodec codec;

    @SuppressWarnings("ImmutableEnumChecker") // It only caches its own bytes.
    final SerializableString key = new SerializedString(name().toLowerCase(Locale.ROOT));

    AgentField(FieldCodec codec) {
        this.codec = codec;
    }

    /** The fields of an agent that enters the view: those that REST shows. */
    static int onEntering(AgentView agent) {
        return ALL & ~(FieldLoops.defaults(agent) & OPTIONAL_IN_JSON);
    }

    static AgentField firstOf(int fields) {
        return BY_BIT[Integer.numberOfTrailingZeros(fields)];
    }

    int bit() {
        return 1 << ordinal();
    }

    private boolean isOptionalOverRest() {
        return Stream.of(AgentView.class.getRecordComponents())
                .filter(component -> component.getName().equalsIgnoreCase(name().replace("_", "")))
                .anyMatch(component -> component.getAccessor().isAnnotationPresent(JsonInclude.class));
    }
}
