#pragma once

#include <Eigen/Core>
#include <ostream>

// What nearly every answer does with Eigen. usual_matrices.cpp compiles it once, so that it is not
// compiled again at every save. The declarations are those of Eigen 3.4.
#if defined(__GNUC__) && EIGEN_MAJOR_VERSION == 4
#ifndef RASTERLAB_USUAL
#define RASTERLAB_USUAL extern template
#endif

namespace rasterlab::usual {
using Two = Eigen::Product<Eigen::Matrix4f, Eigen::Matrix4f>;
using Three = Eigen::Product<Two, Eigen::Matrix4f>;
using Four = Eigen::Product<Three, Eigen::Matrix4f>;
}  // namespace rasterlab::usual

namespace Eigen {
RASTERLAB_USUAL Matrix<float, 4, 4>::Matrix(const EigenBase<Matrix4f::IdentityReturnType>&);
RASTERLAB_USUAL Matrix<float, 4, 4>::Matrix(const EigenBase<Matrix4f::ConstantReturnType>&);
RASTERLAB_USUAL Matrix<float, 4, 4>::Matrix(const EigenBase<rasterlab::usual::Two>&);
RASTERLAB_USUAL Matrix<float, 4, 4>::Matrix(const EigenBase<rasterlab::usual::Three>&);
RASTERLAB_USUAL Matrix4f& Matrix4f::operator=(const DenseBase<rasterlab::usual::Two>&);
RASTERLAB_USUAL Matrix4f& Matrix4f::operator=(const DenseBase<rasterlab::usual::Three>&);
RASTERLAB_USUAL Matrix4f& Matrix4f::operator=(const DenseBase<rasterlab::usual::Four>&);
RASTERLAB_USUAL void MatrixBase<Vector3f>::normalize();
RASTERLAB_USUAL const Vector3f MatrixBase<Vector3f>::normalized() const;
RASTERLAB_USUAL std::ostream& operator<<(std::ostream&, const DenseBase<Matrix4f>&);
}  // namespace Eigen
#endif
