package dev.throng.engine.combat.effect;

import dev.throng.engine.agent.Refs;
import dev.throng.engine.agent.Roster;
import dev.throng.engine.snapshot.Decoder;
import dev.throng.engine.snapshot.Encoder;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/** Who has which status effects, in a snapshot. */
final class EffectsSection {
    private EffectsSection() {}

    static void write(List<EffectTable.Holder> holders, Encoder out) throws IOException {
        out.putList(
                holders.stream()
                        .sorted(Comparator.comparingLong(EffectTable.Holder::ref))
                        .toList(),
                holder -> {
                    out.putLong(Refs.id(holder.ref()));
                    out.putList(holder.effects(), active -> putEffect(active, out));
                });
    }

    static void read(Decoder in, Roster roster, EffectTable table) throws IOException {
        for (int left = in.getInt(); left > 0; left--) {
            long ref = roster.find(in.getLong());
            Decoder.require(ref != Refs.NONE, "an effect names no agent");
            List<ActiveEffect> effects = in.getList(() -> getEffect(in));
            Decoder.require(effects.size() <= EffectTable.MOST_PER_AGENT, "an agent has too many effects");
            table.set(ref, effects);
        }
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

    private static ActiveEffect getEffect(Decoder in) throws IOException {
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
}
