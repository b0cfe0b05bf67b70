package dev.throng;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.throng.engine.command.Command;
import dev.throng.engine.command.Op;
import dev.throng.engine.world.SystemTypes;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules that keep the engine deterministic and the packages untangled. */
class ArchitectureTest {
    private static final String ENGINE = "dev.throng.engine..";
    private static final String GENERATED = "/dev/throng/wire/";

    /** A package may use only those before it. */
    private static final List<String> LAYERS = Stream.of(
                    "engine.bytecode",
                    "engine.document",
                    "engine.state",
                    "engine.space",
                    "engine.value",
                    "engine.memory",
                    "engine.animation",
                    "engine.snapshot",
                    "engine.team",
                    "engine.agent",
                    "engine.crowd",
                    "engine.moving",
                    "engine.event",
                    "engine.command",
                    "engine.system",
                    "engine.expression",
                    "engine.tree",
                    "engine.module",
                    "engine.combat",
                    "engine.archetype",
                    "engine.runner",
                    "engine.lifecycle",
                    "engine.attention",
                    "engine.dormancy",
                    "engine.remote",
                    "engine.spec",
                    "engine.navigation",
                    "engine.view",
                    "engine.tick",
                    "engine.world",
                    "config",
                    "importer",
                    "simulation",
                    "scenario",
                    "server",
                    "cli")
            .map(layer -> "dev.throng." + layer + "..")
            .toList();

    private static final Pattern UNREPEATABLE = Pattern.compile(
            "java\\.lang\\.(System\\.(nanoTime|currentTimeMillis|getenv|getProperty)"
                    + "|Math\\.(random|a?sinh?|a?cosh?|a?tan[h2]?|pow|exp(m1)?|log(10|1p)?|hypot|cbrt)|StrictMath\\.random)");

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains(GENERATED))
            .importPackages("dev.throng");

    @Test
    void importsPointOneWay() {
        classes().should().resideInAnyPackage(LAYERS.toArray(String[]::new)).check(CODE);
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(LAYERS.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(LAYERS.get(i))
                    .check(CODE);
        }
    }

    /** Each package is a slice of its own, so a cycle between a package and its child counts too. */
    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.throng.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theServersFeaturesFormNoCycle() {
        slices().matching("dev.throng.server.(*)..").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void everyCommandIsAnOpOfASystem() {
        assertThat(SystemTypes.OPS.stream().map(op -> op.type().getName()))
                .containsExactlyInAnyOrderElementsOf(CODE.get(Command.class).getAllSubclasses().stream()
                        .map(JavaClass::getName)
                        .toList());
        assertThat(SystemTypes.OPS.stream().map(Op::storedName)).doesNotHaveDuplicates();
    }

    @Test
    void noTwoClassesShareASimpleName() {
        assertThat(CODE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void theEngineUsesOnlyTheJdkAndAFewSmallLibraries() {
        classes()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        ENGINE,
                        "java..",
                        "org.jspecify..",
                        "tools.jackson..",
                        "com.fasterxml.jackson.annotation..",
                        "org.yaml.snakeyaml..",
                        "org.locationtech.jts..",
                        "com.carrotsearch.hppc..",
                        "org.objectweb.asm..")
                .check(CODE);
    }

    @Test
    void theEngineUsesNoClockNoSharedRandomnessAndNoPlatformMaths() {
        noClasses()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "the result may differ between runs",
                        (JavaMethodCall call) -> UNREPEATABLE
                                .matcher(call.getTargetOwner().getName() + "." + call.getName())
                                .matches()))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\.util\\.(Date|Random|UUID|concurrent\\.ThreadLocalRandom)")
                .check(CODE);
    }

    @Test
    void nothingUsesHppcsHashContainersWhoseOrderVariesBetweenInstances() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("com\\.carrotsearch\\.hppc\\..*(Hash|Worm).*")
                .check(CODE);
    }

    @Test
    void theEngineHasNoGlobalVariables() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAPackage(ENGINE)
                .should()
                .beFinal()
                .check(CODE);
    }

    @Test
    void everyPackageIsNullChecked() {
        assertThat(CODE.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allSatisfy(owner -> assertThat(owner.isAnnotatedWith(NullMarked.class))
                        .as(owner.getName())
                        .isTrue());
    }
}
