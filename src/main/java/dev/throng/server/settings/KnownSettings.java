package dev.throng.server.settings;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertyState;
import org.springframework.core.ResolvableType;

/** The names of all {@code throng.*} settings, taken from the records that they bind to. */
final class KnownSettings {
    private static final ConfigurationPropertyName ROOT = ConfigurationPropertyName.of("throng");

    private final List<ConfigurationPropertyName> names = new ArrayList<>();
    private final List<ConfigurationPropertyName> lists = new ArrayList<>();

    KnownSettings(Collection<? extends Class<?>> types) {
        for (Class<?> type : types) {
            ConfigurationProperties binding = type.getAnnotation(ConfigurationProperties.class);
            if (binding != null && type.isRecord() && binding.value().startsWith(ROOT.toString())) {
                Stream.of(type.getRecordComponents())
                        .forEach(component -> add(ConfigurationPropertyName.of(binding.value()), component));
            }
        }
    }

    /** A map's keys are an enum, as the tokens' roles are. */
    private void add(ConfigurationPropertyName parent, RecordComponent component) {
        ConfigurationPropertyName name =
                parent.append(component.getName().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT));
        if (component.getType() == Map.class) {
            for (Object key : ResolvableType.forType(component.getGenericType())
                    .getGeneric(0)
                    .toClass()
                    .getEnumConstants()) {
                names.add(name.append(key.toString().toLowerCase(Locale.ROOT)));
            }
            return;
        }
        names.add(name);
        if (component.getType() == List.class) {
            lists.add(name);
        }
    }

    /** Spring is asked, since it alone knows which spellings it takes from each kind of source. */
    boolean includeOneOf(ConfigurationPropertySource source) {
        return names.stream().anyMatch(name -> source.getConfigurationProperty(name) != null)
                || lists.stream()
                        .anyMatch(list -> source.containsDescendantOf(list) == ConfigurationPropertyState.PRESENT);
    }

    /** Whether settings lie under this name, as under {@code throng.limits}. */
    boolean haveParent(String name) {
        return names.stream().anyMatch(ConfigurationPropertyName.adapt(name, '.')::isAncestorOf);
    }

    /** Such as {@code limits.body}. */
    List<String> belowRoot() {
        return names.stream().map(name -> name.subName(1).toString()).toList();
    }
}
