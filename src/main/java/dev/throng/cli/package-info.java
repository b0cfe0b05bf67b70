/** The jar's entry point and its subcommands. */
@NullMarked
package dev.throng.cli;

import org.jspecify.annotations.NullMarked;
