/* QingdaoU takes the tests alone. The checker's source is pasted into a form. */
#include "judge/export/exporters.h"
#include "judge/export/kit.h"

void export_qingdaou(struct package *package)
{
    export_plain(package);
}
