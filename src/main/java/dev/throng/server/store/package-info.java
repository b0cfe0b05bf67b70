/** The database: archetype revisions, and each durable world's snapshots and journal. */
@NullMarked
package dev.throng.server.store;

import org.jspecify.annotations.NullMarked;
