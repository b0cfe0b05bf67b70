package dev.throng.engine.bytecode;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Writes a hidden subclass and makes an instance of it. The objects that its code uses are fields of that instance, and
 * all its names are numbered. So the class holds no text of an author's, and serves all code of the same shape.
 *
 * <p>The caller keeps the class small: it can have about 5,000 objects, and a method 64 kB.
 */
public final class ClassBuilder<T> {
    private final MethodHandles.Lookup host;
    private final Class<T> superclass;
    private final String name;
    private final List<Object> objects = new ArrayList<>();
    private final List<Class<?>> fieldTypes = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> fields = new IdentityHashMap<>();
    private final CodeTally tally;
    private final Map<Object, MethodBuilder> sharedHelpers = new HashMap<>();
    private final Queue<Runnable> unwritten = new ArrayDeque<>();
    private int helpers;

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
        /** Values of two classes meet only as an interface, which the verifier takes for an Object. */
        @Override
        protected String getCommonSuperClass(String one, String other) {
            return Type.getInternalName(Object.class);
        }
    };

    /** The class joins the package of {@code host}, which must be that of {@code superclass}. */
    public ClassBuilder(MethodHandles.Lookup host, Class<T> superclass, CodeTally tally) {
        this.tally = tally;
        this.host = host;
        this.superclass = superclass;
        name = Type.getInternalName(superclass) + "$Generated";
        writer.visit(V17, ACC_PUBLIC | ACC_FINAL, name, null, Type.getInternalName(superclass), null);
    }

    /** Starts to override a method of the superclass, which takes one object. */
    public MethodBuilder override(Method method) {
        return start(ACC_PUBLIC, method.getName(), method);
    }

    /** Starts a private method with the same argument and result as {@code model}. */
    public MethodBuilder helper(Method model) {
        return start(ACC_PRIVATE, model.getName() + helpers++, model);
    }

    /** Call it once every method has been finished. */
    public T instantiate() {
        while (!unwritten.isEmpty()) {
            unwritten.remove().run();
        }
        writeConstructor();
        writer.visitEnd();
        byte[] bytes = writer.toByteArray();
        try {
            Class<?> defined = HiddenClasses.define(host, bytes);
            tally.addInstance(defined, bytes.length, objects.size());
            return defined.asSubclass(superclass).getConstructor(Object[].class).newInstance((Object)
                    objects.toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot make " + name, e);
        }
    }

    /** The one helper for a key. Its body is written later, so a long chain of helpers needs no deep stack. */
    MethodBuilder sharedHelper(Object key, Method model, Consumer<MethodBuilder> body) {
        return sharedHelpers.computeIfAbsent(key, unused -> {
            MethodBuilder helper = helper(model);
            unwritten.add(() -> {
                body.accept(helper);
                helper.finish();
            });
            return helper;
        });
    }

    CodeTally tally() {
        return tally;
    }

    String name() {
        return name;
    }

    /** Writes code that reads an object from its field. An object must come with the same type each time. */
    void load(MethodVisitor code, Object object, Class<?> type) {
        int field = fields.computeIfAbsent(object, unused -> {
            objects.add(object);
            fieldTypes.add(type);
            return objects.size() - 1;
        });
        code.visitVarInsn(ALOAD, 0);
        code.visitFieldInsn(GETFIELD, name, fieldName(field), Type.getDescriptor(fieldTypes.get(field)));
    }

    private MethodBuilder start(int access, String methodName, Method model) {
        MethodVisitor code = writer.visitMethod(access, methodName, Type.getMethodDescriptor(model), null, null);
        return new MethodBuilder(this, methodName, model, code);
    }

    private void writeConstructor() {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "<init>", "([Ljava/lang/Object;)V", null, null);
        code.visitVarInsn(ALOAD, 0);
        code.visitMethodInsn(INVOKESPECIAL, Type.getInternalName(superclass), "<init>", "()V", false);
        for (int field = 0; field < objects.size(); field++) {
            Type type = Type.getType(fieldTypes.get(field));
            writer.visitField(ACC_PRIVATE | ACC_FINAL, fieldName(field), type.getDescriptor(), null, null);
            code.visitVarInsn(ALOAD, 0);
            code.visitVarInsn(ALOAD, 1);
            code.visitIntInsn(SIPUSH, field);
            code.visitInsn(AALOAD);
            code.visitTypeInsn(CHECKCAST, type.getInternalName());
            code.visitFieldInsn(PUTFIELD, name, fieldName(field), type.getDescriptor());
        }
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }

    private static String fieldName(int field) {
        return "object" + field;
    }
}
