package dev.throng.engine.tree;

import dev.throng.engine.bytecode.ClassBuilder;
import dev.throng.engine.bytecode.MethodBuilder;
import dev.throng.engine.bytecode.MethodBuilder.Local;
import dev.throng.engine.bytecode.Methods;
import dev.throng.engine.state.Row;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.objectweb.asm.Label;

/**
 * Generates a class for an {@link OrderedComposite}, with one small method for it and for each node that it reaches
 * through others of its kind. Their loops are unrolled, conditions are inlined and slots are constants. Any other node
 * keeps its own tick, but gets a call site of its own, where the JIT sees only that node's class.
 */
final class BranchCompiler {
    /** A wider composite keeps its loop. Up to here its method is small, and its {@link ChildIndex} is one byte. */
    static final int MOST_CHILDREN = 64;

    /** How many calls of children and terms of conditions a class has. Branches beyond that get classes of their own. */
    static final int BUDGET = 1_000;

    private static final Method RUN = Methods.find(CompiledBranch.class, "run");

    private final ClassBuilder<CompiledBranch> builder =
            new ClassBuilder<>(MethodHandles.lookup(), CompiledBranch.class);
    private int spent;

    private BranchCompiler() {}

    static boolean unrolls(Node node) {
        return node instanceof OrderedComposite && node.children.length > 0 && node.children.length <= MOST_CHILDREN;
    }

    static CompiledBranch compile(Node root) {
        BranchCompiler compiler = new BranchCompiler();
        compiler.writeVisit(compiler.builder.override(RUN), root);
        return compiler.builder.instantiate();
    }

    /** The steps of {@code Node.visit}, without those that this node does not need. */
    private void writeVisit(MethodBuilder code, Node node) {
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
                body -> {
                    writeEntry(body, node, mark);
                    writeTick(body, node, mark, status);
                },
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
        code.push(status).finish();
    }

    private static void writeEntry(MethodBuilder code, Node node, Local mark) {
        if (node.prepares()) {
            Label running = new Label();
            code.push(mark).call(Node.class, "isRunningMark").jumpIf(true, running);
            push(code, node).pushArgument().call(Node.class, "prepare").mark(running);
        }
    }

    private void writeTick(MethodBuilder code, Node node, Local mark, Local status) {
        if (unrolls(node)) {
            writeLoop(code, (OrderedComposite) node, mark, status);
        } else if (node instanceof Node.OnlyTests condition) {
            spent += condition.test().inlineSize();
            condition.test().inlineIsTrue(code);
            code.call(Status.class, "of").store(status);
        } else {
            push(code, node).pushArgument().call(Node.class, "tick").store(status);
        }
    }

    /** {@link OrderedComposite#tick}, unrolled. */
    private void writeLoop(MethodBuilder code, OrderedComposite node, Local mark, Local status) {
        spent += node.children.length;
        Label end = new Label();
        Label[] starts = new Label[node.children.length];
        Arrays.setAll(starts, child -> new Label());
        if (node.resumes()) {
            code.push(mark).call(Node.class, "isRunningMark").jumpIf(false, starts[0]);
            pushByte(code, node.stop.slot).jumpByIndex(starts, starts[0]);
        }
        for (int child = 0; child < starts.length; child++) {
            Label next = child + 1 < starts.length ? starts[child + 1] : end;
            writeRun(code.mark(starts[child]), node.children[child]);
            code.store(status).push(status).pushEnum(node.goOn).jumpIfSame(next);
            pushByte(code, node.stop.slot).pushNumber(child).jumpIfEqual(end);
            code.pushObject(node, OrderedComposite.class).pushArgument().pushNumber(child);
            code.call(OrderedComposite.class, "stopAt").jump(end);
        }
        code.mark(end);
    }

    private void writeRun(MethodBuilder code, Node child) {
        if (spent < BUDGET) {
            MethodBuilder helper = builder.helper(RUN);
            writeVisit(helper, child);
            code.call(helper);
        } else {
            push(code, child).pushArgument().call(Node.class, "run");
        }
    }

    private static MethodBuilder push(MethodBuilder code, Node node) {
        return node instanceof OrderedComposite composite
                ? code.pushObject(composite, OrderedComposite.class)
                : code.pushObject(node, Node.class);
    }

    private static MethodBuilder pushByte(MethodBuilder code, int slot) {
        return code.pushArgument().pushNumber(slot).call(Row.class, "getByte");
    }
}
