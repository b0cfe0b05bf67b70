package dev.throng.server.settings;

import dev.throng.engine.document.Spelling;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** Finds the misspelt {@code throng.*} settings, which Spring would pass over in silence. */
final class StraySettings {
    private static final ConfigurationPropertyName ROOT = ConfigurationPropertyName.of("throng");

    private final List<ConfigurationPropertyName> known;

    /** {@code records} are those that settings bind to. */
    StraySettings(Collection<? extends Class<?>> records) {
        known = records.stream()
                .filter(Class::isRecord)
                .flatMap(StraySettings::namesOf)
                .filter(ROOT::isAncestorOf)
                .toList();
    }

    private static Stream<ConfigurationPropertyName> namesOf(Class<?> settings) {
        ConfigurationProperties binding = settings.getAnnotation(ConfigurationProperties.class);
        return binding == null
                ? Stream.empty()
                : Stream.of(settings.getRecordComponents())
                        .map(RecordComponent::getName)
                        .map(name -> name.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT))
                        .map(ConfigurationPropertyName.of(binding.value())::append);
    }

    /** A message for each. The environment is left out, as other programs put THRONG_URL and the like there. */
    List<String> in(Iterable<ConfigurationPropertySource> sources) {
        List<String> spellings = known.stream().map(StraySettings::belowRoot).toList();
        List<String> messages = new ArrayList<>();
        for (ConfigurationPropertySource source : sources) {
            if (source instanceof IterableConfigurationPropertySource names
                    && !(source.getUnderlyingSource() instanceof SystemEnvironmentPropertySource)) {
                names.stream().filter(this::isStray).forEach(name -> messages.add(describe(name, spellings)));
            }
        }
        return messages;
    }

    /** A parent, such as {@code limits:} with nothing under it, is no stray, and nor is an item of a list or a map. */
    private boolean isStray(ConfigurationPropertyName name) {
        return ROOT.isAncestorOf(name)
                && known.stream()
                        .noneMatch(real -> real.equals(name) || real.isAncestorOf(name) || name.isAncestorOf(real));
    }

    private static String describe(ConfigurationPropertyName stray, List<String> spellings) {
        String nearest = Spelling.nearest(belowRoot(stray), spellings);
        return "The unknown setting " + stray + " has no effect"
                + (nearest == null ? "" : "; did you mean " + ROOT + "." + nearest + "?");
    }

    private static String belowRoot(ConfigurationPropertyName name) {
        return name.subName(1).toString();
    }
}
