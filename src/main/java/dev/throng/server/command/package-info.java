/** Batches of commands and their results, the same over REST and on the feed. */
@NullMarked
package dev.throng.server.command;

import org.jspecify.annotations.NullMarked;
