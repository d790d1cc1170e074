/* mypyc's library holds each module's initialiser in a capsule, and mypyc writes a small extension
   for each module that calls it. A browser would have to compile and link each of those, so
   sitecustomize.py calls the capsules through this one function instead. */

#include <Python.h>

static PyObject *call(PyObject *self, PyObject *capsule) {
    PyObject *(*initialise)(void) = PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
    return initialise ? initialise() : NULL;
}

static PyMethodDef methods[] = {{"call", call, METH_O, NULL}, {NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_initialise", NULL, 0, methods};

PyMODINIT_FUNC PyInit__initialise(void) { return PyModuleDef_Init(&module); }
