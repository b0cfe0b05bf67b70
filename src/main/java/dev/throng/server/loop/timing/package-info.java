/** When and on which thread a world runs. */
@NullMarked
package dev.throng.server.loop.timing;

import org.jspecify.annotations.NullMarked;
