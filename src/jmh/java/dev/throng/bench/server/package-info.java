/** Benchmarks of a running server. */
@NullMarked
package dev.throng.bench.server;

import org.jspecify.annotations.NullMarked;
