/** Running worlds: one writer each, on shared threads, behind the gate that waits for the journal. */
@NullMarked
package dev.throng.server.loop;

import org.jspecify.annotations.NullMarked;
