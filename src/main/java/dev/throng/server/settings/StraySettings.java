package dev.throng.server.settings;

import dev.throng.engine.document.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.util.ObjectUtils;
import org.springframework.util.StringUtils;

/** Finds the misspelt settings, which Spring would pass over in silence. No message holds a value. */
final class StraySettings {
    private static final String ROOT = "throng";
    private static final List<String> TOKEN_WORDS = List.of("token", "tokens");
    private static final List<String> ROLES = List.of("viewer", "game", "admin");

    /** The examples and the Godot demo read it, perhaps in the shell that starts a server. */
    private static final String CLIENT_URL = "THRONG_URL";

    /** They read this too. Beside a server that has no tokens, it may have been meant for the server. */
    private static final String CLIENT_TOKEN = "THRONG_TOKEN";

    /** Each NAME=VALUE that Kubernetes or a Docker link sets for a service whose name starts with ours. */
    private static final Pattern SERVICE_LINK = Pattern.compile(
            "THRONG(_\\w+)?_((SERVICE_(HOST|PORT\\w*)|PORT_\\d+_\\w+|ENV_\\w+)=|PORT=(tcp|udp|sctp)://|NAME=/).*",
            Pattern.DOTALL);

    private final KnownSettings known;

    /** {@code name} is as it was written. */
    private record Stray(String name, boolean isVariable) {
        List<String> words() {
            return List.of(StringUtils.tokenizeToStringArray(name.toLowerCase(Locale.ROOT), "._-[]"));
        }

        boolean isUnderRoot() {
            return words().indexOf(ROOT) == 0;
        }

        /** Also one whose root is misspelt, or whose lines in a file stand under the wrong parent. */
        boolean isMeantAsToken() {
            List<String> words = words();
            int count = words.size();
            boolean endsWithRole = count > 1 && ROLES.contains(words.get(count - 1));
            if (!isUnderRoot()) {
                return endsWithRole
                        && words.get(count - 2).equals("tokens")
                        && (!isVariable || resembles(words.subList(0, 1), List.of(ROOT)));
            }
            return words.stream().anyMatch(word -> word.contains("token"))
                    || (resembles(words, TOKEN_WORDS) && resembles(words, ROLES))
                    || (endsWithRole && !isVariable);
        }

        private static boolean resembles(List<String> words, List<String> known) {
            return words.stream().anyMatch(word -> Spelling.nearest(word, known) != null);
        }
    }

    StraySettings(KnownSettings known) {
        this.known = known;
    }

    /** Gives a warning for each. Throws if one was meant as a token, since the server might be left open. */
    List<String> check(Iterable<PropertySource<?>> sources) {
        List<String> warnings = new ArrayList<>();
        List<String> tokens = new ArrayList<>();
        for (Stray stray : straysIn(sources)) {
            if (stray.name().equals(CLIENT_TOKEN)) {
                if (!setsAToken(sources)) {
                    warnings.add(CLIENT_TOKEN
                            + " is for clients, and this server has no tokens; set THRONG_TOKENS_ADMIN to give it one");
                }
            } else if (stray.isMeantAsToken()) {
                tokens.add(stray.name());
            } else {
                warnings.add(describe(stray));
            }
        }
        if (!tokens.isEmpty()) {
            throw new StartupException(
                    "This looks like a token, but is no setting and would guard nothing: " + String.join(", ", tokens),
                    "Rename or remove it. The tokens are throng.tokens.viewer, throng.tokens.game and"
                            + " throng.tokens.admin, or in the environment THRONG_TOKENS_VIEWER, THRONG_TOKENS_GAME"
                            + " and THRONG_TOKENS_ADMIN.");
        }
        return warnings;
    }

    private static boolean setsAToken(Iterable<PropertySource<?>> sources) {
        Binder binder = new Binder(ConfigurationPropertySources.from(sources));
        return ROLES.stream()
                .anyMatch(role -> !binder.bind(ROOT + ".tokens." + role, String.class)
                        .orElse("")
                        .isBlank());
    }

    private List<Stray> straysIn(Iterable<PropertySource<?>> sources) {
        List<Stray> strays = new ArrayList<>();
        for (PropertySource<?> source : sources) {
            if (source instanceof EnumerablePropertySource<?> listed) {
                for (String name : listed.getPropertyNames()) {
                    // A mistyped '=' would make the value a part of the name.
                    Stray stray = new Stray(
                            name.replaceFirst("(?s)[:=\\s].*", ""), source instanceof SystemEnvironmentPropertySource);
                    if ((stray.isUnderRoot() || stray.isMeantAsToken())
                            && !isInUse(name, source.getProperty(name), stray.isVariable())) {
                        strays.add(stray);
                    }
                }
            }
        }
        return strays;
    }

    /** A parent such as {@code limits:}, with nothing under it, is no stray. */
    private boolean isInUse(String name, @Nullable Object value, boolean isVariable) {
        Map<String, Object> entry = Map.of(name, "");
        PropertySource<?> alone = isVariable
                ? new SystemEnvironmentPropertySource(
                        StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, entry)
                : new MapPropertySource("setting", entry);
        if (known.includeOneOf(Objects.requireNonNull(ConfigurationPropertySource.from(alone)))) {
            return true;
        }
        return isVariable
                ? name.equals(CLIENT_URL)
                        || SERVICE_LINK.matcher(name + "=" + value).matches()
                : ObjectUtils.isEmpty(value) && known.haveParent(name);
    }

    private String describe(Stray stray) {
        List<String> words = stray.words();
        String nearest = Spelling.nearest(String.join(".", words.subList(1, words.size())), known.belowRoot());
        String message = "The unknown setting " + stray.name() + " has no effect";
        if (nearest == null) {
            return message;
        }
        String setting = ROOT + "." + nearest;
        return message + "; did you mean "
                + (stray.isVariable() ? setting.replaceAll("[.-]", "_").toUpperCase(Locale.ROOT) : setting) + "?";
    }
}
