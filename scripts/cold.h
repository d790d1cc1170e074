/* setup.py has GCC read this before mypyc's C.

   More than half of that C imports modules or unpacks the arguments of calls from Python. GCC
   spends little effort on the code that follows a call to a cold function, and inlines nothing
   into it. So this marks the functions with which that code starts, to shorten the build. */

#include <CPy.h>

#define MARK_COLD(function) extern __typeof__(function) function __attribute__((cold))

MARK_COLD(CPyImport_GetModuleCacheForImport);
MARK_COLD(CPyArg_ParseStackAndKeywords);
MARK_COLD(CPyArg_ParseStackAndKeywordsNoArgs);
MARK_COLD(CPyArg_ParseStackAndKeywordsOneArg);
MARK_COLD(CPyArg_ParseStackAndKeywordsSimple);
MARK_COLD(CPyArg_ParseTupleAndKeywords);
