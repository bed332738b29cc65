package org.pathwise.controller.boot;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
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
    /** Within {@code method}, each call of {@code callee} becomes {@code replacement}, in Javassist's notation. */
    private record Patch(String method, String callee, String replacement) {}

    private static final Map<String, Patch> BY_CLASS = Map.of(
            // OpenFlow would listen on every interface.
            "org.onosproject.openflow.controller.impl.Controller",
            new Patch("lambda$addListeningPorts$0", "bind", "$_ = $0.bind(System.getProperty(\"pathwise.address\"), $1);"),
            // A Raft group of one would wait 2.5 to 5 s for a leader that cannot exist, twice per boot.
            "io.atomix.protocols.raft.roles.FollowerRole",
            new Patch(
                    "resetHeartbeatTimeout",
                    "getElectionTimeout",
                    "$_ = $0.getCluster().getActiveMemberStates().isEmpty()"
                            + " ? java.time.Duration.parse(\"PT0.02S\") : $proceed();"));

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
        Patch patch = BY_CLASS.get(woven.getClassName());
        if (patch == null) {
            return;
        }
        ClassPool pool = new ClassPool(true);
        pool.appendClassPath(new LoaderClassPath(woven.getBundleWiring().getClassLoader()));
        try {
            CtClass type = pool.makeClass(new ByteArrayInputStream(woven.getBytes()));
            type.getDeclaredMethod(patch.method()).instrument(new ExprEditor() {
                @Override
                public void edit(MethodCall call) throws CannotCompileException {
                    if (call.getMethodName().equals(patch.callee())) {
                        call.replace(patch.replacement());
                    }
                }
            });
            if (!type.isModified()) {
                throw new NotFoundException(patch.callee());
            }
            woven.setBytes(type.toBytecode());
        } catch (CannotCompileException | IOException | NotFoundException e) {
            throw new WeavingException("Cannot patch " + woven.getClassName(), e);
        }
    }
}
