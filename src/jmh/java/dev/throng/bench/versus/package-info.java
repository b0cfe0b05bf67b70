/** This build against an earlier commit's, through the API that all releases share. */
@NullMarked
package dev.throng.bench.versus;

import org.jspecify.annotations.NullMarked;
