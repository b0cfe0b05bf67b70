/** Temporary files, kept so that a killed server's do not pile up. */
@NullMarked
package dev.throng.server.scratch;

import org.jspecify.annotations.NullMarked;
