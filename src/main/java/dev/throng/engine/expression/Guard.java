package dev.throng.engine.expression;

import dev.throng.engine.state.Row;
import org.jspecify.annotations.Nullable;

/**
 * The leading part of a condition that only compares slots with constants, such as {@code ai_can_see and ai_dist <= 2}.
 * It is tested with no virtual call and has no side effect, so a node can test it before it enters a branch.
 *
 * @param isWhole whether it is all of the condition, which is then true when it holds
 */
public record Guard(
        int flagSlot,
        boolean wantedFlag,
        int numberSlot,
        double lowest,
        double highest,
        @Nullable Guard next,
        boolean isWhole) {
    private static final int NO_SLOT = -1;

    /** Null if the condition does not start with such a test. */
    public static @Nullable Guard of(Expression condition) {
        if (condition instanceof Logic.And both) {
            Guard first = of(both.left);
            return first == null || !first.isWhole ? first : first.then(of(both.right));
        }
        boolean negated = condition instanceof Logic.Not;
        Expression test = condition instanceof Logic.Not not ? not.operand : condition;
        if (test instanceof SlotVariable flag) {
            return new Guard(flag.slot(), !negated, NO_SLOT, 0, 0, null, true);
        }
        return test instanceof Comparison comparison && comparison.left.slot() >= 0 && comparison.right.isLiteral()
                ? within(
                        comparison.left.slot(),
                        negated ? ~comparison.accepted : comparison.accepted,
                        comparison.right.literal())
                : null;
    }

    /** For a node that fails without an agent. Null unless {@code target} is a variable that holds one. */
    public static @Nullable Guard ofTarget(Expression target) {
        // Read as a double, the bits of every reference but NONE are above zero.
        return target instanceof SlotVariable variable && variable.type() == ValueType.AGENT
                ? new Guard(NO_SLOT, false, variable.slot(), Double.MIN_VALUE, Double.POSITIVE_INFINITY, null, false)
                : null;
    }

    /** If it does not, the condition is not true. */
    public boolean holds(Row row) {
        return holdsHere(row) && (next == null || next.holds(row));
    }

    private boolean holdsHere(Row row) {
        if (flagSlot != NO_SLOT && row.getFlag(flagSlot) != wantedFlag) {
            return false;
        }
        if (numberSlot == NO_SLOT) {
            return true;
        }
        double number = row.getDouble(numberSlot);
        return number <= highest && number >= lowest;
    }

    private static @Nullable Guard within(int slot, int accepted, double bound) {
        boolean below = (accepted & Comparison.BELOW) != 0;
        boolean equal = (accepted & Comparison.EQUAL) != 0;
        boolean above = (accepted & Comparison.ABOVE) != 0;
        double lowest = below ? Double.NEGATIVE_INFINITY : equal ? bound : Math.nextUp(bound);
        double highest = above ? Double.POSITIVE_INFINITY : equal ? bound : Math.nextDown(bound);
        return below && above ? null : new Guard(NO_SLOT, false, slot, lowest, highest, null, true);
    }

    /** This whole guard, followed by another or, for null, by something that is no guard. */
    private Guard then(@Nullable Guard rest) {
        if (next == null && rest != null && numberSlot == NO_SLOT && rest.flagSlot == NO_SLOT) {
            return new Guard(flagSlot, wantedFlag, rest.numberSlot, rest.lowest, rest.highest, rest.next, rest.isWhole);
        }
        return new Guard(
                flagSlot,
                wantedFlag,
                numberSlot,
                lowest,
                highest,
                next == null ? rest : next.then(rest),
                rest != null && rest.isWhole);
    }
}
