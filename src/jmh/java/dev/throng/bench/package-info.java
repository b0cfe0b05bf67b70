/** Benchmarks. They are no part of the jar or the tests. */
@NullMarked
package dev.throng.bench;

import org.jspecify.annotations.NullMarked;
