package dev.throng.server.feed.frame;

import com.google.protobuf.CodedOutputStream;
import dev.throng.engine.animation.AnimationView;
import dev.throng.engine.event.Event;
import dev.throng.engine.value.Datum;
import dev.throng.engine.view.AgentView;
import dev.throng.engine.view.EffectView;
import dev.throng.wire.FeedProto;
import java.util.function.Consumer;

/** One message of feed.proto under construction, with a running bound on its size. */
final class ProtobufPart {
    /** The other half is room for the largest agent or event, which is only measured once it is in. */
    private static final int FULL_BYTES = Message.MOST_BYTES / 2;

    private static final int MOST_DETAIL_BYTES = FULL_BYTES - 512;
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
        if (change.has(Field.POSITION)) {
            positions.row(place).delta(change.dx()).delta(change.dy());
        }
        if (change.has(Field.VELOCITY)) {
            velocities.row(place).delta(change.dvx()).delta(change.dvy());
        }
        if (change.has(Field.FACING)) {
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
        if (change.enters()) {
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
        for (Field field : Field.IN_ORDER) {
            if (change.has(field) && !(change.enters() && isDefault(field, agent))) {
                setField(out, field, agent);
            }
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
        FeedProto.Event.Builder out = FeedProto.Event.newBuilder()
                .setSeq(event.seq())
                .setTick(event.tick())
                .setType(tables.name(event.type().word(), frame))
                .setAgent(event.agent());
        switch (event.type()) {
            case DAMAGED, HEALED ->
                out.setAmount(event.amount()).setHp(event.hp()).setSource(event.other());
            case DIED, PROJECTILE_FIRED, PROJECTILE_ENDED -> out.setSource(event.other());
            case TASK_REQUESTED, TASK_CANCELLED -> out.setRequest(event.other());
            default -> {}
        }
        if (!event.details().entries().isEmpty()) {
            out.setDetailsJson(event.details().toJson().toString());
        }
        FeedProto.Event built = out.build();
        if (built.getSerializedSize() > MOST_DETAIL_BYTES) {
            frame.setMissed(true);
        } else {
            list.accept(built);
            count(built.getSerializedSize());
        }
    }

    /** What a reader assumes of an agent that enters the view. */
    private static boolean isDefault(Field field, AgentView agent) {
        return switch (field) {
            case DEAD -> !agent.dead();
            case INVULNERABLE -> !agent.invulnerable();
            case FLASH -> agent.flash() == 0;
            case STATE -> agent.state() == null;
            case TASK -> agent.task() == null;
            case ACTION -> agent.action() == null;
            case ANIMATIONS -> agent.animations().isEmpty();
            default -> false;
        };
    }

    private void setField(FeedProto.Agent.Builder out, Field field, AgentView agent) {
        switch (field) {
            case ARCHETYPE -> out.setArchetype(tables.name(agent.archetype(), frame));
            case TEAM -> out.setTeam(tables.name(agent.team(), frame));
            case STATE -> out.setState(tables.name(agent.state(), frame));
            case TASK -> out.setTask(tables.name(agent.task(), frame));
            case ACTION -> out.setAction(tables.name(agent.action(), frame));
            case RADIUS -> out.setRadius(agent.radius());
            case HP -> out.setHp(agent.hp());
            case MAX_HP -> out.setMaxHp(agent.maxHp());
            case DEAD -> out.setDead(agent.dead());
            case INVULNERABLE -> out.setInvulnerable(agent.invulnerable());
            case DORMANT -> out.setDormant(agent.dormant());
            case FLASH -> out.setFlash(agent.flash());
            case ANIMATIONS -> out.setAnimations(animations(agent));
            case EFFECTS -> out.setEffects(effects(agent));
            case PUBLISHED ->
                out.setPublishedJson(
                        new Datum.Entries(agent.published()).toJson().toString());
            case POSITION, VELOCITY, FACING -> {}
        }
    }

    private FeedProto.Animations animations(AgentView agent) {
        FeedProto.Animations.Builder out = FeedProto.Animations.newBuilder();
        for (AnimationView animation : agent.animations()) {
            out.addLayers(FeedProto.Animation.newBuilder()
                    .setClip(tables.clip(animation, frame))
                    .setFrame(animation.frame())
                    .setWeight(animation.weight())
                    .setPlaying(animation.playing())
                    .setPlayback(animation.playback()));
        }
        return out.build();
    }

    private FeedProto.Effects effects(AgentView agent) {
        FeedProto.Effects.Builder out = FeedProto.Effects.newBuilder();
        for (EffectView effect : agent.effects()) {
            FeedProto.Effect.Builder item = out.addItemsBuilder()
                    .setEffect(tables.name(effect.effect(), frame))
                    .setStacks(effect.stacks());
            if (effect.remaining() != null) {
                item.setRemaining(effect.remaining());
            }
        }
        return out.build();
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
