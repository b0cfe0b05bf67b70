package dev.throng.server.feed.frame;

import com.google.protobuf.CodedOutputStream;
import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.combat.effect.EffectView;
import dev.throng.engine.event.Event;
import dev.throng.engine.view.AgentView;
import dev.throng.wire.FeedProto;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One message of feed.proto under construction, with a running bound on its size. */
final class ProtobufPart {
    /** The other half is room for the largest agent or event, which is only measured once it is in. */
    private static final int FULL_BYTES = Message.MOST_BYTES / 2;

    private static final int MOST_EVENT_BYTES = FULL_BYTES - 512;
    /** A tag and a length, or a tag and a gap. */
    private static final int ITEM_OVERHEAD = 4;

    private final FeedProto.Frame.Builder frame;
    private final ProtobufTables tables;
    private final ProtobufColumn positions = new ProtobufColumn();
    private final ProtobufColumn velocities = new ProtobufColumn();
    private final ProtobufColumn facings = new ProtobufColumn();
    private final ProtobufColumn heights = new ProtobufColumn();
    private final ProtobufColumn climbs = new ProtobufColumn();
    private int countedNames;
    private int countedClips;
    private int bytes;

    ProtobufPart(FeedProto.Frame.Builder frame, ProtobufTables tables) {
        this.frame = frame;
        this.tables = tables;
        tables.trim(frame);
    }

    boolean isFull() {
        return bytes + positions.bytes() + velocities.bytes() + facings.bytes() + heights.bytes() + climbs.bytes()
                >= FULL_BYTES;
    }

    Message finish() {
        positions.finish(frame::setPositions);
        velocities.finish(frame::setVelocities);
        facings.finish(frame::setFacings);
        heights.finish(frame::setHeights);
        climbs.finish(frame::setClimbs);
        return new Message(frame.build().toByteArray(), true);
    }

    /** Adds a held agent's movement to the columns. */
    void addMotion(Change change) {
        if (change.enters()) {
            return;
        }
        int place = change.place();
        if (change.has(AgentField.POSITION)) {
            positions.row(place).delta(change.dx()).delta(change.dy());
        }
        if (change.has(AgentField.VELOCITY)) {
            velocities.row(place).delta(change.dvx()).delta(change.dvy());
        }
        if (change.has(AgentField.FACING)) {
            facings.row(place).delta(change.dFacing());
        }
        if (change.dz() != 0) {
            heights.row(place).delta(change.dz());
        }
        if (change.dvz() != 0) {
            climbs.row(place).delta(change.dvz());
        }
    }

    /** Adds all that the columns do not carry. */
    void addAgent(Change change) {
        if (change.isOnlyMotion()) {
            return;
        }
        AgentView agent = change.agent();
        FeedProto.Agent.Builder out = FeedProto.Agent.newBuilder().setId(agent.id());
        int fields = change.fields() & ~AgentField.MOTION;
        if (change.enters()) {
            fields &= ~FieldLoops.defaults(agent);
            out.getMotionBuilder()
                    .setX(Change.hundredths(agent.position().x()))
                    .setY(Change.hundredths(agent.position().y()))
                    .setVelocityX(Change.hundredths(agent.velocity().x()))
                    .setVelocityY(Change.hundredths(agent.velocity().y()))
                    .setFacing(Change.hundredths(agent.facing()));
            if (agent.position().z() != null) {
                out.getMotionBuilder()
                        .setZ(Change.hundredths(agent.position().z()))
                        .setVelocityZ(Change.hundredths(agent.velocity().zOr(0)));
            }
        }
        for (int rest = fields; rest != 0; rest &= rest - 1) {
            AgentField.firstOf(rest).codec.protobuf().write(this, out, agent);
        }
        FeedProto.Agent built = out.build();
        frame.addAgents(built);
        count(built.getSerializedSize());
    }

    void addGone(long id) {
        frame.addGone(id);
        bytes += CodedOutputStream.computeUInt64SizeNoTag(id);
    }

    void addEvent(Event event) {
        add(event, frame::addEvents);
    }

    void addOpenTask(Event request) {
        add(request, frame.getOpenTasksBuilder()::addItems);
    }

    /** An event too large for any message is left out, and the client is told that it missed one. */
    private void add(Event event, Consumer<FeedProto.Event> list) {
        FeedProto.Event.Builder common = FeedProto.Event.newBuilder()
                .setSeq(event.seq())
                .setTick(event.tick())
                .setType(name(event.type().word()))
                .setAgent(event.agent());
        FeedProto.Event.Builder out = switch (event.type().columns()) {
            case NONE -> common;
            case HEALTH -> common.setAmount(event.amount()).setHp(event.hp()).setSource(event.other());
            case SOURCE -> common.setSource(event.other());
            case REQUEST -> common.setRequest(event.other());
        };
        if (!event.details().entries().isEmpty()) {
            out.setDetailsJson(event.details().toJson().toString());
        }
        FeedProto.Event built = out.build();
        if (built.getSerializedSize() > MOST_EVENT_BYTES) {
            frame.setMissed(true);
        } else {
            list.accept(built);
            count(built.getSerializedSize());
        }
    }

    /** A name's number in the name table. */
    int name(@Nullable String name) {
        return tables.name(name, frame);
    }

    void setAnimations(FeedProto.Agent.Builder out, AgentView agent) {
        FeedProto.Animations.Builder layers = FeedProto.Animations.newBuilder();
        for (AnimationView animation : agent.animations()) {
            layers.addLayers(FeedProto.Animation.newBuilder()
                    .setClip(tables.clip(animation, frame))
                    .setFrame(animation.frame())
                    .setWeight(animation.weight())
                    .setPlaying(animation.playing())
                    .setPlayback(animation.playback()));
        }
        out.setAnimations(layers);
    }

    void setEffects(FeedProto.Agent.Builder out, AgentView agent) {
        FeedProto.Effects.Builder items = FeedProto.Effects.newBuilder();
        for (EffectView effect : agent.effects()) {
            FeedProto.Effect.Builder item =
                    items.addItemsBuilder().setEffect(name(effect.effect())).setStacks(effect.stacks());
            if (effect.remaining() != null) {
                item.setRemaining(effect.remaining());
            }
        }
        out.setEffects(items);
    }

    /** Counts an item, and the table entries that it brought along. */
    private void count(int itemBytes) {
        bytes += itemBytes + ITEM_OVERHEAD;
        for (; countedNames < frame.getNamesCount(); countedNames++) {
            bytes += frame.getNamesBytes(countedNames).size() + ITEM_OVERHEAD;
        }
        for (; countedClips < frame.getClipsCount(); countedClips++) {
            bytes += frame.getClips(countedClips).getSerializedSize() + ITEM_OVERHEAD;
        }
    }
}
