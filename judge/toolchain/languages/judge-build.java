// usage: java judge-build.java ENTRY_POINT SOURCE...
// Compiles like javac, except that a public class need not be named after its file. Leaves the
// classes in classes/, and the name of the one to start in main-class.
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

class JudgeBuild implements DiagnosticListener<JavaFileObject> {
    static class Source extends SimpleJavaFileObject {
        private final Path path;

        Source(String name) {
            super(Path.of(name).toUri(), Kind.SOURCE);
            path = Path.of(name);
        }

        @Override
        public String getName() {
            return path.toString();
        }

        @Override
        public CharSequence getCharContent(boolean lenient) throws IOException {
            return new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
        }

        @Override
        public boolean isNameCompatible(String className, Kind kind) {
            return !className.endsWith("-info");
        }
    }

    private final String entry;
    private boolean failed;
    private TypeElement mainClass;
    private int mainRank;

    JudgeBuild(String entryPoint) {
        entry = entryPoint.replaceFirst("\\.java$", "").replace('/', '.');
    }

    @Override
    public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() != Diagnostic.Kind.ERROR) return;
        System.err.println(diagnostic);
        failed = true;
    }

    // Of several classes with a main, the entry point wins, then the class named like its file,
    // then Main, then a public one.
    private int rank(TypeElement type, ExecutableElement main) {
        var parameters = main.getParameters();
        boolean takesWords = parameters.size() == 1
            && parameters.get(0).asType().toString().matches("java.lang.String(\\[]|\\.{3})");
        String name = type.getSimpleName().toString();
        boolean[] merits = {
            main.getModifiers().contains(Modifier.STATIC),
            takesWords && main.getModifiers().contains(Modifier.PUBLIC),
            type.getQualifiedName().contentEquals(entry),
            ("." + entry).endsWith("." + name),
            name.equals("solution"), // the name under which a single file is built
            name.equals("Main"),
            type.getModifiers().contains(Modifier.PUBLIC),
        };
        int rank = 1;
        for (boolean merit : merits) rank = 2 * rank + (merit ? 1 : 0);
        return rank;
    }

    private void seekMain(Iterable<? extends Element> elements) {
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
                if (method.getSimpleName().contentEquals("main") && rank(type, method) > mainRank) {
                    mainClass = type;
                    mainRank = rank(type, method);
                }
            }
            seekMain(type.getEnclosedElements());
        }
    }

    private boolean compile(List<Source> sources) throws IOException {
        Files.createDirectories(Path.of("classes"));
        var options = List.of("-proc:none", "-XDstringConcat=inline", "-d", "classes");
        var task = (JavacTask) ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, this, options, null, sources);
        task.parse();
        if (!failed) seekMain(task.analyze());
        if (failed) return false;
        if (mainClass == null) {
            System.err.println("error: no class has a main method");
            return false;
        }
        Files.writeString(Path.of("main-class"), task.getElements().getBinaryName(mainClass));
        task.generate();
        return !failed;
    }

    public static void main(String[] arguments) throws IOException {
        var sources = new ArrayList<Source>();
        for (int i = 1; i < arguments.length; ++i) sources.add(new Source(arguments[i]));
        System.exit(new JudgeBuild(arguments[0]).compile(sources) ? 0 : 1);
    }
}
