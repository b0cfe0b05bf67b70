/** Benchmarks of whole ticks, with no server. */
@NullMarked
package dev.throng.bench.world;

import org.jspecify.annotations.NullMarked;
