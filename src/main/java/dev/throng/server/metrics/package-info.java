/** The series that each world reports. */
@NullMarked
package dev.throng.server.metrics;

import org.jspecify.annotations.NullMarked;
