/** What a command is, how its op is declared, and what becomes of it. Each op lies with its subject. */
@NullMarked
package dev.throng.engine.command;

import org.jspecify.annotations.NullMarked;
