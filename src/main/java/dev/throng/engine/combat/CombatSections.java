package dev.throng.engine.combat;

import dev.throng.engine.agent.Environment;
import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.combat.ActiveEffect;
import dev.throng.engine.agent.combat.EffectTable;
import dev.throng.engine.agent.combat.Projectile;
import dev.throng.engine.agent.combat.Projectiles;
import dev.throng.engine.agent.combat.Shot;
import dev.throng.engine.agent.combat.StatusEffect;
import dev.throng.engine.agent.team.Relation;
import dev.throng.engine.agent.team.RelationRules;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.Encoder;
import dev.throng.engine.snapshot.SavedSection;
import dev.throng.engine.snapshot.SectionReader;
import dev.throng.engine.snapshot.SectionType;
import dev.throng.engine.snapshot.SnapshotException;
import dev.throng.engine.space.Vec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Combat's sections of a snapshot, which follow the agents. A world leaves out each that it does not use. */
public final class CombatSections {
    public static final SectionType RELATIONS = SectionType.optional("relations", 1);
    public static final SectionType EFFECTS = SectionType.optional("status_effects", 1);
    public static final SectionType PROJECTILES = SectionType.optional("projectiles", 1);
    public static final SectionType PUSHES = SectionType.optional("pushes", 1);

    private final Fighting fighting;
    private final Environment environment;
    private final Decoder in;

    private CombatSections(Fighting fighting, Decoder in) {
        this.fighting = fighting;
        this.in = in;
        environment = fighting.environment;
    }

    public static List<SavedSection> save(Fighting fighting) {
        Environment environment = fighting.environment;
        List<SavedSection> sections = new ArrayList<>();
        RelationRules rules = environment.population().teams().relations().rules();
        if (!rules.isEmpty()) {
            sections.add(new SavedSection(RELATIONS, out -> putRules(rules, out)));
        }
        List<EffectTable.Holder> holders = environment.effects().holders();
        if (!holders.isEmpty()) {
            sections.add(new SavedSection(EFFECTS, out -> putHolders(holders, out)));
        }
        int most = environment.projectiles().most();
        long lastId = environment.projectiles().lastId();
        List<Projectile> flying = environment.projectiles().all();
        if (most != Projectiles.DEFAULT_MOST || lastId > 0) {
            sections.add(new SavedSection(PROJECTILES, out -> {
                out.putInt(most);
                out.putLong(lastId);
                out.putList(flying, projectile -> putProjectile(projectile, out));
            }));
        }
        Map<Long, Pushes.Slide> slides = new TreeMap<>(fighting.pushes.slides);
        if (!slides.isEmpty()) {
            sections.add(new SavedSection(
                    PUSHES,
                    out -> out.putList(slides.entrySet(), slide -> {
                        out.putLong(Refs.id(slide.getKey()));
                        out.putPoints(List.of(slide.getValue().step()));
                        out.putLong(slide.getValue().end());
                    })));
        }
        return sections;
    }

    public static void read(SectionReader sections, Fighting fighting) throws IOException {
        CombatSections reader = new CombatSections(fighting, sections.decoder());
        if (sections.enter(RELATIONS)) {
            reader.readRules();
        }
        if (sections.enter(EFFECTS)) {
            reader.readEffects();
        }
        if (sections.enter(PROJECTILES)) {
            reader.readProjectiles();
        }
        if (sections.enter(PUSHES)) {
            reader.readPushes();
        }
    }

    private static void putRules(RelationRules rules, Encoder out) throws IOException {
        out.putList(rules.defaults().entrySet(), team -> {
            out.putWord(team.getKey());
            out.putWord(team.getValue().name());
        });
        out.putList(rules.pairs(), pair -> {
            out.putWord(pair.team());
            out.putWord(pair.other());
            out.putWord(pair.relation().name());
        });
    }

    private void readRules() throws IOException {
        Map<String, Relation> defaults = new TreeMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            defaults.put(in.getWord(), Relation.valueOf(in.getWord()));
        }
        RelationRules rules = new RelationRules(
                defaults,
                in.getList(
                        () -> new RelationRules.TeamPair(in.getWord(), in.getWord(), Relation.valueOf(in.getWord()))));
        require(rules.teamCount() <= RelationRules.MOST_TEAMS, "its relations name too many teams");
        environment.population().teams().relations().add(rules);
    }

    private static void putHolders(List<EffectTable.Holder> holders, Encoder out) throws IOException {
        out.putList(
                holders.stream()
                        .sorted(Comparator.comparingLong(EffectTable.Holder::ref))
                        .toList(),
                holder -> {
                    out.putLong(Refs.id(holder.ref()));
                    out.putList(holder.effects(), active -> putEffect(active, out));
                });
    }

    /** Its duration has become its end. */
    private static void putEffect(ActiveEffect active, Encoder out) throws IOException {
        StatusEffect effect = active.effect();
        out.putWord(effect.name());
        out.putDouble(effect.damagePerSecond());
        out.putDouble(effect.healPerSecond());
        out.putDouble(effect.speedScale());
        out.putDouble(effect.damageTakenScale());
        out.putByte(effect.stun() ? 1 : 0);
        out.putInt(effect.maxStacks());
        out.putLong(active.source());
        out.putInt(active.stacks());
        out.putLong(active.end());
        out.putLong(active.landed());
        out.putLong(active.renewed());
        out.putDouble(active.owedDamage());
        out.putDouble(active.owedHealing());
    }

    private void readEffects() throws IOException {
        for (int left = in.getInt(); left > 0; left--) {
            long ref = getAgent();
            List<ActiveEffect> effects = in.getList(this::getEffect);
            require(effects.size() <= EffectTable.MOST_PER_AGENT, "an agent has too many effects");
            in.reserve((long) EffectTable.BYTES_FOR_FIRST * effects.size());
            environment.effects().set(ref, effects);
        }
    }

    private ActiveEffect getEffect() throws IOException {
        StatusEffect effect = new StatusEffect(
                in.getWord(),
                null,
                in.getDouble(),
                in.getDouble(),
                in.getDouble(),
                in.getDouble(),
                in.getByte() != 0,
                in.getInt());
        return new ActiveEffect(
                effect,
                in.getLong(),
                in.getInt(),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.getDouble(),
                in.getDouble());
    }

    private static void putProjectile(Projectile projectile, Encoder out) throws IOException {
        Shot shot = projectile.shot();
        out.putPoints(List.of(shot.position(), shot.velocity()), shot.position().z() != null);
        out.putDouble(shot.range());
        out.putDouble(shot.amount());
        out.putDouble(shot.hitRadius());
        out.putInt(shot.pierce());
        out.putWord(Objects.requireNonNullElse(shot.kind(), ""));
        out.putLong(projectile.id());
        out.putLong(projectile.source());
        out.putWord(Objects.requireNonNullElse(projectile.team(), ""));
        out.putLong(projectile.fired());
        out.putList(projectile.pierced(), out::putLong);
    }

    private void readProjectiles() throws IOException {
        environment.projectiles().begin(in.getInt(), in.getLong());
        for (int left = in.getInt(); left > 0; left--) {
            List<Vec> motion = in.getPoints(environment.hasFloors());
            Shot shot = new Shot(
                    motion.get(0),
                    motion.get(1),
                    in.getDouble(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getInt(),
                    getOptionalWord());
            require(shot.speed() > 0 && shot.pierce() >= 0, "a projectile's speed or pierce is out of range");
            in.reserve(Projectile.bytesFor(shot));
            environment
                    .projectiles()
                    .add(new Projectile(
                            in.getLong(),
                            shot,
                            in.getLong(),
                            getOptionalWord(),
                            in.getLong(),
                            in.getList(in::getLong)));
        }
    }

    private void readPushes() throws IOException {
        for (int left = in.getInt(); left > 0; left--) {
            in.reserve(Pushes.BYTES_EACH);
            fighting.pushes.slides.put(
                    getAgent(), new Pushes.Slide(in.getPoints().get(0), in.getLong()));
        }
    }

    private long getAgent() throws IOException {
        long ref = environment.population().roster().find(in.getLong());
        require(ref != Refs.NONE, "an effect or a push names no agent");
        return ref;
    }

    private @Nullable String getOptionalWord() throws IOException {
        String word = in.getWord();
        return word.isEmpty() ? null : word;
    }

    private static void require(boolean sound, String how) throws SnapshotException {
        if (!sound) {
            throw Decoder.damaged(how);
        }
    }
}
