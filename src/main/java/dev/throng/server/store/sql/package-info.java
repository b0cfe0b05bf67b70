/** The connection to SQLite or PostgreSQL, and all that differs between them. */
@NullMarked
package dev.throng.server.store.sql;

import org.jspecify.annotations.NullMarked;
