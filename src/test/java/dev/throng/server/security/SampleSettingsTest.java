package dev.throng.server.security;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.ServerLimits;
import dev.throng.server.settings.Settings;
import dev.throng.server.store.sql.StoreSettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.io.ByteArrayResource;

/** config/application.yaml lists every setting, at its default. */
class SampleSettingsTest {
    @Test
    void uncommentingItChangesNothing() throws IOException {
        String sample = Files.readString(Path.of("config/application.yaml"));
        String uncommented = sample.substring(sample.indexOf("# server:")).replaceAll("(?m)^# ", "");
        Binder file = new Binder(ConfigurationPropertySources.from(new YamlPropertySourceLoader()
                .load("sample", new ByteArrayResource(uncommented.getBytes(StandardCharsets.UTF_8)))));
        Binder none = new Binder(List.of());

        assertThat(file.bind("throng", Settings.class).get()).isEqualTo(none.bindOrCreate("throng", Settings.class));
        assertThat(file.bind("throng.limits", ServerLimits.class).get())
                .isEqualTo(none.bindOrCreate("throng.limits", ServerLimits.class));
        assertThat(file.bind("throng.cluster", ClusterSettings.class).get())
                .isEqualTo(none.bindOrCreate("throng.cluster", ClusterSettings.class));
        assertThat(file.bind("throng.store", StoreSettings.class).get().isRemote())
                .isFalse();
        assertThat(new Tokens(file.bind("throng", AccessSettings.class).get().tokens(), true).inForce())
                .isFalse();
        for (Class<?> settings : List.of(
                Settings.class, ServerLimits.class, AccessSettings.class, StoreSettings.class, ClusterSettings.class)) {
            assertThat(settings.getRecordComponents())
                    .allSatisfy(setting -> assertThat(uncommented)
                            .contains(" "
                                    + setting.getName()
                                            .replaceAll("[A-Z]", "-$0")
                                            .toLowerCase(Locale.ROOT) + ":"));
        }
    }
}
