package org.pathwise.cli;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameStartingWith;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.Timer;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

/** What the routing core, the command line and the embedded controller may depend on. */
class ArchitectureTest {
    private static final String ROUTING = "org.pathwise.routing..";
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.pathwise");

    @Test
    void theRoutingCoreIsPlainJava() {
        classes()
                .that()
                .resideInAPackage(ROUTING)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(ROUTING, "java..", "org.jspecify..", "")
                .check(CODE);
    }

    @Test
    void theRoutingCoreHasNoThreads() {
        noClasses()
                .that()
                .resideInAPackage(ROUTING)
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.util.concurrent..")
                        .or(belongToAnyOf(Thread.class, ThreadLocal.class, Timer.class)))
                .orShould()
                .callMethodWhere(target(nameStartingWith("parallel")).and(target(owner(resideInAnyPackage("java..")))))
                .check(CODE);
    }

    @Test
    void theRoutingCoreIsGivenItsTimeAndItsSeeds() {
        noClasses()
                .that()
                .resideInAPackage(ROUTING)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.time..")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .callConstructor(SplittableRandom.class)
                .check(CODE);
    }

    @Test
    void inTheRoutingCoreOnlyThePluginLoaderDoesInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage(ROUTING)
                .and()
                .resideOutsideOfPackage("org.pathwise.routing.plugin")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.net..", "java.nio.file..", "java.nio.channels..")
                .check(CODE);
    }

    @Test
    void usersFilesAreParsedInOnePlace() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.pathwise.cli.input")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("javax\\.xml\\..*|org\\.yaml\\..*|.*\\.(YAML|Csv)Parser")
                .check(CODE);
    }

    @Test
    void theCommandLineDoesNotKnowOnos() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.onosproject..", "org.pathwise.onos..", "org.pathwise.controller..")
                .check(CODE);
    }

    @Test
    void modulesShareOnlyTheRoutingCore() throws XPathExpressionException {
        assertThat(ownDependenciesOf("app/routing")).isEmpty();
        assertThat(ownDependenciesOf("app/onos")).containsExactly("pathwise-routing");
        assertThat(ownDependenciesOf("tools/cli")).containsExactly("pathwise-routing");
        assertThat(ownDependenciesOf("tools/controller")).isEmpty();
    }

    private static List<String> ownDependenciesOf(String module) throws XPathExpressionException {
        String query = "//*[name()='dependency'][*[name()='groupId'][.='org.pathwise' or .='${project.groupId}']]"
                + "/*[name()='artifactId']";
        InputSource pom =
                new InputSource(Path.of("../..", module, "pom.xml").toUri().toString());
        List<String> names = new ArrayList<>();
        XPathFactory.newInstance()
                .newXPath()
                .evaluateExpression(query, pom, XPathNodes.class)
                .forEach(node -> names.add(node.getTextContent()));
        return names;
    }
}
