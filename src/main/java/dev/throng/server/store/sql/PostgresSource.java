package dev.throng.server.store.sql;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.jdbc.SslMode;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import org.springframework.util.StringUtils;

/** Opens connections to PostgreSQL. What the URL says wins over the defaults here, but it cannot weaken a commit. */
final class PostgresSource {
    static final String APPLICATION = "throng";
    static final String READ_ONLY = "25006";

    /** The driver would log a URL of another form whole, with its password. */
    private static final Pattern URL =
            Pattern.compile("jdbc:postgresql://((\\[[^\\]/@?]+]|[^:,/@?]+)(:\\d+)?(,|(?=/)))++/[^/@?=]+(\\?.*)?");

    /** After a wrong separator it would be part of the database's or the user's name, which errors repeat. */
    private static final Pattern STRAY_PASSWORD = Pattern.compile("(?i)(?<![?&]|[?&]ssl)password=");

    private static final Map<PGProperty, String> DEFAULTS = Map.of(
            PGProperty.TARGET_SERVER_TYPE, "primary",
            PGProperty.CONNECT_TIMEOUT, "3",
            PGProperty.SOCKET_TIMEOUT, "10",
            PGProperty.TCP_KEEP_ALIVE, "true",
            PGProperty.LOG_SERVER_ERROR_DETAIL, "false",
            PGProperty.APPLICATION_NAME, APPLICATION);

    /**
     * A setting from the URL's {@code options} has the source 'client'. {@code synchronous_commit} is set even if it is
     * right already, so that a reload of the database's configuration cannot lower it.
     */
    private static final String SESSION = """
            SELECT pg_is_in_recovery(),
                   set_config('synchronous_commit',
                              CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END,
                              false);
            SELECT set_config(name, wanted, false)
            FROM (VALUES ('lock_timeout', '1500ms'), ('tcp_keepalives_idle', '5'), ('tcp_keepalives_interval', '1'),
                         ('tcp_keepalives_count', '5')) defaults (name, wanted)
            JOIN pg_settings USING (name) WHERE source <> 'client'
            """;

    private final PGSimpleDataSource source = new PGSimpleDataSource();

    static boolean isWellFormed(String url) {
        return URL.matcher(url.strip()).matches()
                && !STRAY_PASSWORD.matcher(url).find();
    }

    /** The URL must be well formed. Throws {@link IllegalArgumentException} for a faulty port or escape. */
    PostgresSource(StoreSettings settings) throws SQLException {
        String url = settings.url().strip();
        var unused = URLDecoder.decode(url, StandardCharsets.UTF_8); // the driver would log a faulty escape
        Properties given = Driver.parseURL(url, null);
        if (given == null) {
            throw new IllegalArgumentException("the driver does not take the URL");
        }
        source.setUrl(url);
        DEFAULTS.forEach((property, value) -> {
            if (!property.isPresent(given)) {
                source.setProperty(property, value);
            }
        });
        if (usesJavasTrustStore(given)) {
            source.setSslfactory(DefaultJavaSSLFactory.class.getName());
        }
        if (StringUtils.hasLength(settings.username())) {
            source.setUser(settings.username());
        }
        if (StringUtils.hasLength(settings.password())) {
            source.setPassword(settings.password());
        }
    }

    /**
     * Not for {@code verify-ca}, which any public certificate would then pass. Nor if there are files for the driver's
     * own factory, since Java's would pass them over.
     */
    private static boolean usesJavasTrustStore(Properties given) throws SQLException {
        Path driversFolder = System.getProperty("os.name").startsWith("Windows")
                ? Path.of(String.valueOf(System.getenv("APPDATA")), "postgresql")
                : Path.of(System.getProperty("user.home"), ".postgresql");
        return SslMode.of(given) == SslMode.VERIFY_FULL
                && Stream.of(PGProperty.SSL_FACTORY, PGProperty.SSL_ROOT_CERT, PGProperty.SSL_CERT, PGProperty.SSL_KEY)
                        .noneMatch(property -> property.isPresent(given))
                && !Files.exists(driversFolder.resolve("root.crt"));
    }

    /** Its connections lack the session's settings. */
    DataSource forMigrations() {
        return source;
    }

    /** Never to a standby, which may be behind. */
    Connection connect() throws SQLException {
        Connection connection = source.getConnection();
        try (Statement statement = connection.createStatement()) {
            statement.execute(SESSION);
            ResultSet standby = statement.getResultSet();
            if (standby.next() && standby.getBoolean(1)) {
                throw new SQLException("it is a standby; list the primary in the URL too", READ_ONLY);
            }
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** Whether each connection has a session to itself. Behind a pooler in transaction mode, they share and swap them. */
    boolean keepsSessions() throws SQLException {
        String session = "SELECT pg_backend_pid()";
        try (Sql one = new Sql(source.getConnection(), true);
                Sql other = new Sql(source.getConnection(), true)) {
            long first = one.number(session);
            return other.number(session) != first && one.number(session) == first;
        }
    }
}
