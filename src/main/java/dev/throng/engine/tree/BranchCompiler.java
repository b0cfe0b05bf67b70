package dev.throng.engine.tree;

import dev.throng.engine.bytecode.ClassBuilder;
import dev.throng.engine.bytecode.CodeTally;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.bytecode.MethodBuilder.Local;
import dev.throng.engine.bytecode.Methods;
import dev.throng.engine.state.Row;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.Label;

/**
 * Generates a class for an {@link OrderedComposite} and for the nodes that it reaches through others of its kind. Their
 * loops are unrolled, their slots are constants, and a {@link Node.OnlyTests} is written into its parent's code. Any other
 * node keeps its own tick, but gets a call site of its own, where the JIT sees only that node's class.
 *
 * <p>The methods are small, and the JIT compiles each alone. Left to inline them into each other, it reaches its limit
 * for one compilation and then calls even {@code Row.getByte}, which made a tree take up to 1.8 times as long.
 */
final class BranchCompiler {
    /** A wider composite keeps its loop. Up to here, its {@link ChildIndex} is one byte. */
    static final int MOST_CHILDREN = Byte.MAX_VALUE;

    // Code is measured in the terms of formulas. Running a child counts as a few.
    private static final int CHILD_SIZE = 3;
    private static final int METHOD_SIZE = 32;

    /** Branches beyond this get classes of their own. */
    private static final int CLASS_SIZE = 2_000;

    private static final Method RUN = Methods.find(CompiledBranch.class, "run");

    private final ClassBuilder<CompiledBranch> builder;

    /** The nodes that start through {@link Node#run}, and so need code of their own. */
    private final List<Node> outside = new ArrayList<>();

    private int classSize;

    private BranchCompiler(CodeTally tally) {
        builder = new ClassBuilder<>(MethodHandles.lookup(), CompiledBranch.class, tally);
    }

    static boolean unrolls(Node node) {
        return node instanceof OrderedComposite && node.children.length > 0 && node.children.length <= MOST_CHILDREN;
    }

    /** Also generates the code of the nodes below that its class does not cover. */
    static CompiledBranch compile(Node root, CodeTally tally) {
        BranchCompiler compiler = new BranchCompiler(tally);
        compiler.writeVisit(compiler.builder.override(RUN), root, false).finishNotInlinable();
        CompiledBranch branch = compiler.builder.instantiate();
        compiler.outside.forEach(node -> node.generate(tally));
        return branch;
    }

    /**
     * Writes the steps of {@code Node.visit} that this node needs, and pushes its status.
     *
     * @param guardHasRun whether the caller has run its first child, whose result then lies in that child's mark
     */
    private MethodBuilder writeVisit(MethodBuilder code, Node node, boolean guardHasRun) {
        Local mark = code.newLocal(int.class);
        Local status = code.newLocal(Status.class);
        Local cause = code.newLocal(RuntimeException.class);
        if (node instanceof Node.OnlyTests) {
            // It is never running, which spares the read.
            code.pushNumber(Status.FRESH.ordinal()).store(mark);
        } else {
            pushByte(code, node.markSlot).store(mark);
        }
        code.attempt(
                body -> writeTick(writeEntry(body, node, mark), node, guardHasRun)
                        .store(status),
                RuntimeException.class,
                handler -> push(handler.store(cause), node)
                        .push(cause)
                        .pushArgument()
                        .call(Node.class, "fail")
                        .store(status));
        code.pushArgument().push(mark).push(status).pushNumber(node.markSlot).pushNumber(node.sinceSlot);
        code.push(node instanceof Node.LetsSleep).call(Node.class, "noteResult");
        if (node instanceof Node.OnExit) {
            Label running = new Label();
            code.push(status).pushEnum(Status.RUNNING).jumpIfSame(running);
            push(code, node)
                    .pushArgument()
                    .push(false)
                    .call(Node.OnExit.class, "exit")
                    .mark(running);
        }
        return code.push(status);
    }

    private static MethodBuilder writeEntry(MethodBuilder code, Node node, Local mark) {
        if (node.prepares()) {
            Label running = new Label();
            code.push(mark).call(Node.class, "isRunningMark").jumpIf(true, running);
            push(code, node).pushArgument().call(Node.class, "prepare").mark(running);
        }
        return code;
    }

    private MethodBuilder writeTick(MethodBuilder code, Node node, boolean guardHasRun) {
        if (unrolls(node)) {
            classSize += CHILD_SIZE * node.children.length;
            return writeLoop(code, (OrderedComposite) node, 0, guardHasRun);
        }
        if (node instanceof Node.OnlyTests leaf) {
            classSize += leaf.test().inlineSize();
            leaf.test().inlineIsTrue(code);
            return code.call(Status.class, "of");
        }
        Collections.addAll(outside, node.children);
        return push(code, node).pushArgument().call(Node.class, "tick");
    }

    /** {@link OrderedComposite#tick}, unrolled. The children that this method has no room for go into the next. */
    private MethodBuilder writeLoop(MethodBuilder code, OrderedComposite node, int from, boolean guardHasRun) {
        int until = endOfMethod(node, guardHasRun ? 1 : from);
        Local status = code.newLocal(Status.class);
        Local index = code.newLocal(int.class);
        Label stopped = new Label();
        Label end = new Label();
        Label[] starts = Stream.generate(Label::new).limit(until + 1L).toArray(Label[]::new);
        Arrays.fill(starts, 0, from, starts[from]);
        if (node.resumes()) {
            pushIsRunning(code, node).jumpIf(false, starts[from]);
            pushByte(code, node.stop.slot).jumpByIndex(starts, starts[until]);
        }
        for (int i = from; i < until; i++) {
            code.mark(starts[i]);
            if (i == 0 && guardHasRun) {
                pushByte(code, node.children[i].markSlot).call(Node.class, "resultOfMark");
            } else {
                writeRun(code, node.children[i]);
            }
            code.store(status).push(status).pushEnum(node.goOn).jumpIfSame(starts[i + 1]);
            pushByte(code, node.stop.slot).pushNumber(i).jumpIfEqual(end);
            code.pushNumber(i).store(index).jump(stopped);
        }
        // One call for all children, because the JIT inlines the whole abort at each.
        push(code.mark(stopped), node).pushArgument().push(index);
        code.call(OrderedComposite.class, "stopAt").jump(end).mark(starts[until]);
        if (until < node.children.length) {
            writeCall(code, helper -> writeLoop(helper, node, until, false));
        } else {
            code.pushEnum(node.goOn);
        }
        return code.store(status).mark(end).push(status);
    }

    private MethodBuilder writeRun(MethodBuilder code, Node child) {
        if (classSize >= CLASS_SIZE) {
            outside.add(child);
            return push(code, child).pushArgument().call(Node.class, "run");
        } else if (child instanceof Node.OnlyTests) {
            return writeVisit(code, child, false);
        } else if (isGuarded(child)) {
            return writeGuarded(code, (OrderedComposite) child);
        }
        return writeCall(code, helper -> writeVisit(helper, child, false));
    }

    /** Most branches fail at their condition, tick after tick. So the parent tests that, and calls only if there is more to do. */
    private MethodBuilder writeGuarded(MethodBuilder code, OrderedComposite sequence) {
        Label rest = new Label();
        Label end = new Label();
        if (sequence.resumes()) {
            pushIsRunning(code, sequence).jumpIf(true, rest);
        }
        writeVisit(code, sequence.children[0], false).pushEnum(Status.SUCCESS).jumpIfSame(rest);
        pushByte(pushByte(code, sequence.markSlot), sequence.stop.slot);
        code.call(OrderedComposite.class, "hasFailedAtFirst").jumpIf(false, rest);
        code.pushEnum(Status.FAILURE).jump(end);
        return writeCall(code.mark(rest), helper -> writeVisit(helper, sequence, true))
                .mark(end);
    }

    private MethodBuilder writeCall(MethodBuilder code, UnaryOperator<MethodBuilder> body) {
        MethodBuilder helper = builder.helper(RUN);
        body.apply(helper).finishNotInlinable();
        return code.call(helper);
    }

    /** The first child that does not fit into a method that starts at {@code from}. */
    private static int endOfMethod(Node node, int from) {
        int size = 0;
        for (int i = from; i < node.children.length; i++) {
            Node first = isGuarded(node.children[i]) ? node.children[i].children[0] : node.children[i];
            size += CHILD_SIZE
                    + (first instanceof Node.OnlyTests leaf ? leaf.test().inlineSize() : 0);
            if (size > METHOD_SIZE && i > from) {
                return i;
            }
        }
        return node.children.length;
    }

    private static boolean isGuarded(Node node) {
        return unrolls(node)
                && ((OrderedComposite) node).goOn == Status.SUCCESS
                && node.children[0] instanceof Node.OnlyTests;
    }

    private static MethodBuilder push(MethodBuilder code, Node node) {
        return node instanceof OrderedComposite composite
                ? code.pushObject(composite, OrderedComposite.class)
                : code.pushObject(node, Node.class);
    }

    private static MethodBuilder pushIsRunning(MethodBuilder code, Node node) {
        return pushByte(code, node.markSlot).call(Node.class, "isRunningMark");
    }

    private static MethodBuilder pushByte(MethodBuilder code, int slot) {
        return code.pushArgument().pushNumber(slot).call(Row.class, "getByte");
    }
}
