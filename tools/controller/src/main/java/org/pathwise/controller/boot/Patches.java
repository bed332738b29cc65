package org.pathwise.controller.boot;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javassist.CannotCompileException;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.LoaderClassPath;
import javassist.NotFoundException;
import javassist.expr.ExprEditor;
import javassist.expr.MethodCall;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.hooks.weaving.WeavingException;
import org.osgi.framework.hooks.weaving.WeavingHook;
import org.osgi.framework.hooks.weaving.WovenClass;

/** Changes, as their classes load, the few things in ONOS's published bundles that have no setting. */
public final class Patches implements BundleActivator, WeavingHook {
    /** Within {@code method}, the first {@code calls} calls of {@code callee} become Javassist's {@code replacement}. */
    private record Patch(String method, String callee, int calls, String replacement) {}

    private static final String OF_13 = "org.projectfloodlight.openflow.protocol.OFVersion.OF_13";

    private static final Map<String, List<Patch>> BY_CLASS = Map.of(
            "org.onosproject.openflow.controller.impl.Controller",
            List.of(
                    // OpenFlow would listen on every interface.
                    new Patch(
                            "lambda$addListeningPorts$0",
                            "bind",
                            1,
                            "$_ = $0.bind(System.getProperty(\"pathwise.address\"), $1);"),
                    // Its port is a cluster-wide setting, but our nodes share one address. ONOS misnames this method.
                    new Patch("setWorkerThreads", "get", 1, "$_ = System.getProperty(\"pathwise.openflow.port\");")),
            // Open vSwitch offers OpenFlow 1.5, whose replies ONOS cannot parse. So take 1.3, and offer nothing else.
            "org.onosproject.openflow.controller.impl.OFChannelHandler$ChannelState$2",
            List.of(new Patch(
                    "processOFHello",
                    "getVersion",
                    3,
                    "$_ = $proceed(); if ($_.compareTo(" + OF_13 + ") > 0) $_ = " + OF_13 + ";")),
            "org.onosproject.openflow.controller.impl.OFChannelHandler",
            List.of(new Patch(
                    "sendHandshakeHelloMessage", "ofRaw", 1, "$_ = $proceed(1 << " + OF_13 + ".getWireVersion());")),
            // A node restarts before its old session expires. It would inherit that session's roles, then lose them.
            "org.onosproject.store.cluster.impl.DistributedLeadershipStore",
            List.of(new Patch("activate", "addChangeListener", 1, "$0.evict(localNodeId); $proceed($$);")),
            "org.onosproject.store.atomix.impl.AtomixManager",
            List.of(
                    // Without storage nodes the controllers form the Raft group, yet never look for each other.
                    new Patch("createAtomix", "getStorageNodes", 1, "$_ = $0.getControllerNodes();"),
                    // After a failed start, every request would try again, burying the cause and leaking threads.
                    new Patch(
                            "activate",
                            "join",
                            1,
                            "try { $_ = $proceed(); } catch (RuntimeException e) { e.printStackTrace();"
                                    + " System.err.println(\"its store did not start: \" + e.getMessage());"
                                    + " Runtime.getRuntime().halt(1); throw e; }")),
            // A Raft group of one would wait 2.5 to 5 s for a leader that cannot exist, twice per boot. In a larger
            // one, a node that dies takes its share of the store along, and all writing would stop for as long.
            "io.atomix.protocols.raft.roles.FollowerRole",
            List.of(new Patch(
                    "resetHeartbeatTimeout",
                    "getElectionTimeout",
                    2,
                    "$_ = java.time.Duration.parse("
                            + "$0.getCluster().getActiveMemberStates().isEmpty() ? \"PT0.02S\" : \"PT1S\");")));

    @Override
    public void start(BundleContext context) {
        context.registerService(WeavingHook.class, this, null);
    }

    @Override
    public void stop(BundleContext context) {
        // The framework withdraws the hook.
    }

    @Override
    public void weave(WovenClass woven) {
        List<Patch> patches = BY_CLASS.get(woven.getClassName());
        if (patches == null) {
            return;
        }
        ClassPool pool = new ClassPool(true);
        pool.appendClassPath(new LoaderClassPath(woven.getBundleWiring().getClassLoader()));
        try {
            CtClass type = pool.makeClass(new ByteArrayInputStream(woven.getBytes()));
            for (Patch patch : patches) {
                apply(patch, type);
            }
            woven.setBytes(type.toBytecode());
        } catch (CannotCompileException | IOException | NotFoundException e) {
            throw new WeavingException("Cannot patch " + woven.getClassName(), e);
        }
    }

    private static void apply(Patch patch, CtClass type) throws CannotCompileException, NotFoundException {
        AtomicInteger seen = new AtomicInteger();
        type.getDeclaredMethod(patch.method()).instrument(new ExprEditor() {
            @Override
            public void edit(MethodCall call) throws CannotCompileException {
                if (call.getMethodName().equals(patch.callee()) && seen.incrementAndGet() <= patch.calls()) {
                    call.replace(patch.replacement());
                }
            }
        });
        if (seen.get() < patch.calls()) {
            throw new NotFoundException(patch.callee() + " in " + patch.method());
        }
    }
}
