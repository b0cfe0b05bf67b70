/** How well allies get past each other. The figures are game time, the same on any machine. */
@NullMarked
package dev.throng.bench.crowd;

import org.jspecify.annotations.NullMarked;
