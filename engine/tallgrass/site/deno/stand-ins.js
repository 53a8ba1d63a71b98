/**
 * As it starts, Pyodide imports an event loop, sockets, TLS, archives and a REPL, and writes a
 * docstring for each of its methods. The engine needs none of that, so each module here is
 * replaced by just the names that the start-up reads. Check them when Pyodide's version changes.
 * @type {Record<string, string>}
 */
export const STAND_INS = {
  "asyncio.py": `
class InvalidStateError(Exception): pass
get_event_loop = None`,
  "pyodide/__init__.py": "",
  "pyodide/ffi.py": "",
  "pyodide/code.py": "from _pyodide._base import eval_code",
  "pyodide/_package_loader.py": `
class Lib:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Lib()
def init_loaded_packages(): pass`,
  // Nothing that start-up makes is garbage. The worker turns collection on again.
  "_pyodide/__init__.py": `
import gc, posix, sys, packs
gc.disable()
packs.install(*(f"/{name}" for name in posix.listdir("/") if name.endswith(".pack")))
__path__ += [f"{entry}/_pyodide" for entry in sys.path if entry.endswith(".zip")]
from . import _base, _importhook
def set_excepthook(): pass`,
  // For calls from Python to JavaScript, of which the engine makes none.
  "_pyodide/jsbind.py": `
no_default = default_signature = func_to_sig = get_attr_sig = bind_class_sig = None`,
  "_pyodide/docstring.py": `
def dedent_docstring(docstring): return ""
def get_cmeth_docstring(function): return ""`,
  "_pyodide/_base.py": `
from importlib import import_module as pyimport_impl
def eval_code(source, names=None):
    statements, _, expression = source.rpartition(";")
    exec(statements, names := names or {})
    return eval(expression, names)`,
};

/**
 * The statement that is cut from `pyodide.asm.mjs`. It gives each of Python's 7,000 functions an
 * address for compiled packages to call it by, and the site loads no such package.
 */
export const CUT = "updateGOT(origExports);";
