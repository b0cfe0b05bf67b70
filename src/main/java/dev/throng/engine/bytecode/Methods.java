package dev.throng.engine.bytecode;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the Java methods that generated code calls. */
public final class Methods {
    private static final ClassValue<Map<String, List<Method>>> DECLARED = new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> owner) {
            return Stream.of(owner.getDeclaredMethods()).collect(Collectors.groupingBy(Method::getName));
        }
    };

    private Methods() {}

    /** The one method of this name that a class declares. */
    public static Method find(Class<?> owner, String name) {
        List<Method> named = DECLARED.get(owner).getOrDefault(name, List.of());
        if (named.size() != 1) {
            throw new IllegalArgumentException(owner.getName() + " has " + named.size() + " methods called " + name);
        }
        return named.get(0);
    }
}
