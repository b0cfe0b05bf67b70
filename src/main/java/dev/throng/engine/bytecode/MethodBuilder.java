package dev.throng.engine.bytecode;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the instructions of one method of a {@link ClassBuilder}. They work on the JVM's operand stack. */
public final class MethodBuilder {
    /** A local variable of the method. */
    public record Local(int index, Type type) {}

    /** In bytes: HotSpot's {@code FreqInlineSize}. */
    private static final int LONGEST_INLINED = 325;

    private final ClassBuilder<?> owner;
    private final String name;
    private final Method model;
    private final MethodVisitor code;

    /** The instance and the argument come first. */
    private int nextLocal = 2;

    MethodBuilder(ClassBuilder<?> owner, String name, Method model, MethodVisitor code) {
        this.owner = owner;
        this.name = name;
        this.model = model;
        this.code = code;
    }

    public MethodBuilder pushArgument() {
        code.visitVarInsn(Opcodes.ALOAD, 1);
        return this;
    }

    public MethodBuilder push(boolean value) {
        code.visitInsn(value ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
        return this;
    }

    /** Pushes an {@code int}, a {@code long} or a {@code double}. */
    public MethodBuilder pushNumber(Number value) {
        code.visitLdcInsn(value);
        return this;
    }

    public MethodBuilder pushEnum(Enum<?> constant) {
        return pushStatic(constant.getDeclaringClass(), constant.name());
    }

    /** Pushes a static field whose type is the class that declares it. */
    public MethodBuilder pushStatic(Class<?> type, String field) {
        code.visitFieldInsn(Opcodes.GETSTATIC, Type.getInternalName(type), field, Type.getDescriptor(type));
        return this;
    }

    public <T> MethodBuilder pushObject(T object, Class<T> type) {
        owner.load(code, object, type);
        return this;
    }

    public MethodBuilder push(Local local) {
        code.visitVarInsn(local.type().getOpcode(Opcodes.ILOAD), local.index());
        return this;
    }

    public Local newLocal(Class<?> type) {
        Local local = new Local(nextLocal, Type.getType(type));
        nextLocal += local.type().getSize();
        return local;
    }

    public MethodBuilder store(Local local) {
        code.visitVarInsn(local.type().getOpcode(Opcodes.ISTORE), local.index());
        return this;
    }

    /** Replaces the object on top with one of its {@code double} fields. */
    public MethodBuilder getDouble(Class<?> type, String field) {
        code.visitFieldInsn(Opcodes.GETFIELD, Type.getInternalName(type), field, Type.DOUBLE_TYPE.getDescriptor());
        return this;
    }

    public MethodBuilder duplicate(Class<?> type) {
        code.visitInsn(Type.getType(type).getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
        return this;
    }

    public MethodBuilder drop(Class<?> type) {
        code.visitInsn(Type.getType(type).getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
        return this;
    }

    /** Negates the {@code boolean} on top. */
    public MethodBuilder not() {
        push(true);
        code.visitInsn(Opcodes.IXOR);
        return this;
    }

    /** Calls the one method of this name that a class declares. */
    public MethodBuilder call(Class<?> type, String method) {
        return call(Methods.find(type, method));
    }

    public MethodBuilder call(Method method) {
        boolean isOfInterface = method.getDeclaringClass().isInterface();
        int virtual = isOfInterface ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        code.visitMethodInsn(
                Modifier.isStatic(method.getModifiers()) ? Opcodes.INVOKESTATIC : virtual,
                Type.getInternalName(method.getDeclaringClass()),
                method.getName(),
                Type.getMethodDescriptor(method),
                isOfInterface);
        return this;
    }

    /** Calls a helper of the same class, and passes the argument on. */
    public MethodBuilder call(MethodBuilder helper) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        pushArgument();
        code.visitMethodInsn(
                Opcodes.INVOKESPECIAL, owner.name(), helper.name, Type.getMethodDescriptor(helper.model), false);
        return this;
    }

    /** Calls a helper like {@code model}, whose result {@code body} pushes. Calls with equal keys share one. */
    public MethodBuilder callHelper(Object key, Method model, Consumer<MethodBuilder> body) {
        return call(owner.sharedHelper(key, model, body));
    }

    /** That of its class, for the other classes that this code needs. */
    public CodeTally tally() {
        return owner.tally();
    }

    public MethodBuilder mark(Label label) {
        code.visitLabel(label);
        return this;
    }

    public MethodBuilder jump(Label target) {
        code.visitJumpInsn(Opcodes.GOTO, target);
        return this;
    }

    /** Takes a {@code boolean}, and jumps if it is {@code when}. */
    public MethodBuilder jumpIf(boolean when, Label target) {
        code.visitJumpInsn(when ? Opcodes.IFNE : Opcodes.IFEQ, target);
        return this;
    }

    /** Takes two objects, and jumps if they are the same. */
    public MethodBuilder jumpIfSame(Label target) {
        code.visitJumpInsn(Opcodes.IF_ACMPEQ, target);
        return this;
    }

    /** Takes two {@code int}s, and jumps if they are equal. */
    public MethodBuilder jumpIfEqual(Label target) {
        code.visitJumpInsn(Opcodes.IF_ICMPEQ, target);
        return this;
    }

    /** Takes an {@code int}, and jumps to the target of that index. */
    public MethodBuilder jumpByIndex(Label[] targets, Label otherwise) {
        code.visitTableSwitchInsn(0, targets.length - 1, otherwise, targets);
        return this;
    }

    /** Writes a try and its catch, which starts with the exception on an empty stack. Both go on to what follows. */
    public MethodBuilder attempt(
            Consumer<MethodBuilder> body, Class<? extends Exception> caught, Consumer<MethodBuilder> handler) {
        Label start = new Label();
        Label onException = new Label();
        Label end = new Label();
        body.accept(mark(start));
        // After those within it, because the JVM takes the first that fits.
        code.visitTryCatchBlock(start, onException, onException, Type.getInternalName(caught));
        handler.accept(jump(end).mark(onException));
        return mark(end);
    }

    /** Returns the value on top, and ends the method. */
    public void finish() {
        finish(0);
    }

    /**
     * As {@link #finish}, for a method that the JIT must compile alone. It inlines no method above a certain length, and
     * has no other switch for that, so dead code makes this one longer.
     */
    public void finishNotInlinable() {
        finish(LONGEST_INLINED);
    }

    private void finish(int padding) {
        code.visitInsn(Type.getReturnType(model).getOpcode(Opcodes.IRETURN));
        for (int i = 0; i < padding; i++) {
            code.visitInsn(Opcodes.NOP);
        }
        code.visitMaxs(0, 0);
        code.visitEnd();
    }
}
